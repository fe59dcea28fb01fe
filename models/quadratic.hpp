// What an ellipse and an ellipsoid share.
#pragma once

#include <locusfit/framework/math/jacobi.hpp>
#include <locusfit/framework/math/ldlt.hpp>
#include <locusfit/models/monomials.hpp>

namespace locusfit {

template <int D>
struct PrincipalForm {
  Vec<double, D> centre, semi_axes;  ///< The longest first.
  Mat<double, D> axes;               ///< One in each row.
};

/// xᵀA x + bᵀx + c, and its coefficients in the embedding of Monomials<D, 2>.
template <class T, int D>
struct Quadratic {
  using Basis = Monomials<D, 2>;
  using Coefficients = Vec<T, Basis::count>;

  Mat<T, D> a;
  Vec<T, D> b;
  T c;

  /// (x − centre)ᵀA (x − centre) − 1.
  static Quadratic about(const Vec<T, D>& centre, const Mat<T, D>& a) {
    const auto image = a * centre;
    return {a, -2.0 * image, dot(centre, image) - 1.0};
  }

  static Quadratic from(const Coefficients& u) {
    const auto entry = [&](int j, int k) {
      return u[index(k, j)] * (1 / Basis::scales[index(k, j)]);
    };
    return {make_symmetric<D>(entry), segment<Basis::count - D - 1, D>(u), u.back()};
  }

  Coefficients coefficients() const {
    Vec<T, Basis::count - D - 1> squares;
    for (int j = 0; j < D; ++j) {
      for (int k = j; k < D; ++k) squares[index(j, k)] = Basis::scales[index(j, k)] * a[j][k];
    }
    return join(squares, b, Vec{c});
  }

  /// Whether its zeros are an ellipse or an ellipsoid.
  bool is_closed() const {
    const Ldlt<T, D> factors(a);
    const T level = 0.25 * dot(b, factors.solve(b)) - c;
    return std::ranges::all_of(factors.pivots, [&](T pivot) { return pivot * level > 0; });
  }

  PrincipalForm<D> principal_form() const {
    const auto centre = -0.5 * Ldlt<T, D>(a).solve(b);
    const T level = -0.5 * dot(b, centre) - c;
    const auto [values, vectors] = eigensystem(a);
    PrincipalForm<D> form{
        centre, make_vec<D>([&, &h = values](int j) { return sqrt(level / h[j]); }), vectors};
    for (int j = 0; j < D; ++j) {
      for (int k = j + 1; k < D; ++k) {
        if (!(form.semi_axes[k] > form.semi_axes[j])) continue;
        std::swap(form.semi_axes[j], form.semi_axes[k]);
        std::swap(form.axes[j], form.axes[k]);
      }
    }
    return form;
  }

  /// The matrix of 4·(the sum of A's 2×2 principal minors) − share·(tr A)², as a form in u.
  static Mat<double, Basis::count> minors_constraint(double share) {
    Mat<double, Basis::count> n{};
    for (int j = 0; j < D; ++j) {
      for (int k = 0; k < D; ++k) {
        n[index(j, j)][index(k, k)] = (j == k ? 0 : 2) - share;
        if (j < k) n[index(j, k)][index(j, k)] = -2;
      }
    }
    return n;
  }

 private:
  /// Of the monomial xⱼxₖ, where j ≤ k.
  static constexpr int index(int j, int k) { return j * D - j * (j - 1) / 2 + k - j; }
};

}  // namespace locusfit
