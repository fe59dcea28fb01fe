#pragma once

#include <locusfit/framework/math/vec.hpp>

namespace locusfit {

/// L D Lᵀ of a symmetric matrix, without pivoting: it has no branches, so it also runs in lanes.
template <class T, int N>
struct Ldlt {
  Mat<T, N> lower;  ///< Only the entries below the diagonal, which is 1, are set.
  Vec<T, N> pivots, inverse_pivots;

  /// Each pivot is passed through `mend`, which says what becomes of a singular matrix.
  Ldlt(const Mat<T, N>& m, const auto& mend) {
#pragma GCC unroll 6
    for (int i = 0; i < N; ++i) {
      Vec<T, N> row = m[i];
#pragma GCC unroll 6
      for (int j = 0; j < i; ++j) {
        for (int k = 0; k < j; ++k) row[j] = row[j] - row[k] * lower[j][k];
        lower[i][j] = row[j] * inverse_pivots[j];
        row[i] = row[i] - row[j] * lower[i][j];
      }
      pivots[i] = mend(row[i]);
      inverse_pivots[i] = 1.0 / pivots[i];
    }
  }
  explicit Ldlt(const Mat<T, N>& m) : Ldlt(m, [](const T& pivot) { return pivot; }) {}

  /// L⁻¹ b, for a vector or a matrix.
  template <class B>
  Vec<B, N> forward(Vec<B, N> b) const {
#pragma GCC unroll 6
    for (int i = 1; i < N; ++i) {
      for (int j = 0; j < i; ++j) b[i] = b[i] - lower[i][j] * b[j];
    }
    return b;
  }

  /// L⁻ᵀ b.
  template <class B>
  Vec<B, N> backward(Vec<B, N> b) const {
#pragma GCC unroll 6
    for (int i = N - 2; i >= 0; --i) {
      for (int j = N - 1; j > i; --j) b[i] = b[i] - lower[j][i] * b[j];
    }
    return b;
  }

  template <class B>
  Vec<B, N> solve(const Vec<B, N>& b) const {
    const auto y = forward(b);
    return backward(make_vec<N>([&](int i) { return inverse_pivots[i] * y[i]; }));
  }

  /// The lower triangular Cholesky factor, L √D.
  Mat<T, N> root() const {
    const auto roots = make_vec<N>([&](int i) { return sqrt(pivots[i]); });
    return make_mat<N>([&](int i, int j) {
      return j < i ? lower[i][j] * roots[j] : j == i ? roots[j] : T(0.0);
    });
  }
};

/// Factors a matrix that may be singular, after adding that share of its trace to the diagonal.
template <class T, int N>
Ldlt<T, N> factor_semidefinite(Mat<T, N> m, double share = epsilon) {
  const T ridge = share * trace(m) + 1e-300;
  for (int i = 0; i < N; ++i) m[i][i] = m[i][i] + ridge;
  return {m, [&](const T& pivot) { return max(pivot, ridge); }};
}

/// How many of a symmetric matrix's eigenvalues are not positive, by Sylvester's law of inertia.
template <int N>
int count_non_positive(const Mat<double, N>& m) {
  const Ldlt<double, N> factors(m);
  int count = 0;
  for (const double pivot : factors.pivots) count += !(pivot > 0);
  return count;
}

}  // namespace locusfit
