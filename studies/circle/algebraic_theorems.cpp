// The names are the paper's, and everything is at its true value with σ = 1.
#include "studies/circle/algebraic_theorems.hpp"

#include <locusfit/framework/math/ldlt.hpp>
#include <locusfit/models/circle.hpp>

namespace locusfit::studies {
namespace {

using Vector = Vec<double, 4>;
using Matrix = Mat<double, 4>;

constexpr Vector e1{1, 0, 0, 0};

/// 2 S[m].
Matrix twice_symmetric(const Matrix& m) { return m + transposed(m); }

struct TruePoint {
  Vector z;
  Matrix V, Q;

  TruePoint(double x, double y, const Vector& A) : z{x * x + y * y, x, y, 1} {
    const Vector a{2 * x, 1, 0, 0}, b{2 * y, 0, 1, 0};
    V = outer(a, a) + outer(b, b);
    Q = twice_symmetric(outer(2.0 * e1, dot(a, A) * a + dot(b, A) * b));  // α ∂V/∂x + β ∂V/∂y.
  }

  Vector PsiA(const Vector& A) const { return 2 * A[0] * z + V * A; }
  Matrix mean_change() const { return V + 2.0 * twice_symmetric(outer(z, e1)); }
};

struct Truth {
  Vector A;
  std::vector<TruePoint> points;
  double n, zeta;
  Matrix inverse;  ///< M⁻.

  explicit Truth(const Design& circle) : n(static_cast<double>(circle.size())) {
    A = normalised(
        Circle::coefficients<double>({circle.truth[0], circle.truth[1], circle.truth[2]}));
    for (std::size_t i = 0; i < circle.size(); ++i) {
      points.emplace_back(circle.points[2 * i], circle.points[2 * i + 1], A);
    }
    zeta = dot(A, Circle::pratt_constraint() * A);
    const Matrix M = mean([](const TruePoint& p) { return outer(p.z, p.z); });
    inverse = Ldlt<double, 4>(M + outer(A, A)).solve(identity<4>()) - outer(A, A);
  }

  template <class F>
  std::invoke_result_t<F, TruePoint> mean(const F& term) const {
    std::invoke_result_t<F, TruePoint> total{};
    for (const TruePoint& p : points) total = total + term(p);
    return (1 / n) * total;
  }

  Matrix hyperls_constraint() const {
    return mean([&](const TruePoint& p) {
      const Matrix Mi = outer(p.z, p.z);
      return 2.0 * p.V - Circle::pratt_constraint() -
             (1 / n) * (inner(inverse, p.V) * Mi + inner(inverse, Mi) * p.V +
                        twice_symmetric(p.V * inverse * Mi));
    });
  }

  Matrix constraint(AlgebraicFit fit) const {
    const Matrix pratt = Circle::pratt_constraint(),
                 taubin = mean([](const TruePoint& p) { return p.V; });
    return std::array{pratt, taubin, 2.0 * taubin - pratt, hyperls_constraint()}.at(
        static_cast<int>(fit));
  }

  /// Λ₁ + … + Λ₄ of Theorem 3.2, without the M⁻S before each and the M⁻ after it.
  Matrix lambdas(AlgebraicFit fit) const {
    const Matrix N = constraint(fit);
    const double others = (n - 1) / n, lambda = zeta / dot(A, N * A);
    const Vector PsiA = mean([&](const TruePoint& p) { return p.PsiA(A); });
    const Matrix change = mean([](const TruePoint& p) { return p.mean_change(); });
    return (1 / n) * mean([&](const TruePoint& p) {
             const Matrix VAz = outer(p.V * A, p.z), Mi = outer(p.z, p.z),
                          QAz = outer(p.Q * A, p.z);
             const Matrix first = -4.0 * (A[0] * VAz + zeta * outer(e1, p.z));
             const Matrix second =
                 twice_symmetric(VAz) * inverse * outer(PsiA - (1 / n) * p.PsiA(A), p.z) +
                 zeta * (change - (1 / n) * p.mean_change()) * inverse * Mi;
             const Matrix third =
                 -lambda * (zeta * N + twice_symmetric(VAz) * inverse * outer(N * A, p.z));
             const std::array fourth{
                 Matrix{}, QAz, 2.0 * QAz,
                 (1 / (1 - 3 / (n * n))) * (2.0 * QAz - (zeta * inner(inverse, p.V) / n) * Mi)};
             return first + second + others * (third + fourth.at(static_cast<int>(fit)));
           });
  }
};

}  // namespace

AlgebraicTerms algebraic_theorems(AlgebraicFit fit, const Design& circle) {
  const Truth truth(circle);
  const Vector A = truth.A, NA = truth.constraint(fit) * A;
  const Matrix MS = truth.inverse * ((1 / dot(A, NA)) * outer(NA, A) - identity<4>());

  // Theorem 3.3's sum for the bias is HyperLS's N times A.
  const Vector bias = MS * (truth.hyperls_constraint() * A);
  const Matrix phi2 = (1 / truth.n) * truth.mean([&](const TruePoint& p) {
    return outer(p.PsiA(A), p.PsiA(A)) + truth.zeta * p.V;
  });
  const Matrix covariance2 = (truth.zeta / truth.n) * truth.inverse,
               covariance4 =
                   congruence(MS, phi2) + twice_symmetric(MS * truth.lambdas(fit) * truth.inverse);

  const auto u = autodiff::variables<2>(autodiff::variables<1>(A));
  const auto radius = sqrt(square(u[1]) + square(u[2]) - 4.0 * u[0] * u[3]) / (2.0 * u[0]);
  const Vector J = radius.value.slope;
  const Matrix H = make_vec<4>([&](int i) { return radius.slope[i].slope; });
  const double linear_bias = abs(dot(J, bias)) < 1e-9 ? 0 : dot(J, bias);  // Hides rounding.
  return {linear_bias, dot(J, covariance4 * J), 2 * dot(covariance2 * J, H * bias)};
}

}  // namespace locusfit::studies
