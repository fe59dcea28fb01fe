// M u = λ N u, for a positive semidefinite M and any symmetric N.
#pragma once

#include <locusfit/framework/math/ldlt.hpp>

namespace locusfit {

/// The eigenvector whose eigenvalue is greatest in magnitude. Squaring the matrix squares the
/// others' share each time, so the usual fit needs two rounds and a near tie only a few more.
template <int N>
Vec<double, N> dominant_eigenvector(Mat<double, N> s) {
  const auto squared = [](const auto& m) {
    return make_symmetric<N>([&](int i, int j) { return dot(m[i], m[j]); });
  };
  s = squared(s);
  for (int round = 0;; ++round) {
    const double size = square(trace(s)), inverse = 1 / size;
    const int column = largest_entry(diagonal(s));
    s = squared(s);
    if (trace(s) > (1 - 3e-4) * size || round == 50) {
      return (inverse * s) * (inverse * s[column]);
    }
    s = inverse * s;
  }
}

/// The solution whose λ is nearest zero, by way of the symmetric form of M⁻¹N. Its length is
/// about 1.
template <int N>
[[gnu::flatten]] Vec<double, N> nearest_solution(const Mat<double, N>& m, const Mat<double, N>& n) {
  const auto factors = factor_semidefinite(m);
  const auto scale = make_vec<N>([&](int i) { return sqrt(factors.inverse_pivots[i]); });
  const auto reduced = factors.forward(transposed(factors.forward(n)));
  const auto v = dominant_eigenvector(
      make_symmetric<N>([&](int i, int j) { return reduced[i][j] * (scale[i] * scale[j]); }));
  const auto shares = (1 / sum(scale)) * scale;
  return factors.backward(make_vec<N>([&](int i) { return shares[i] * v[i]; }));
}

/// M − λN stays definite up to the least positive λ, so bisection finds a shift just short of it.
template <int N>
[[gnu::noinline]] Vec<double, N> least_positive_solution(const Mat<double, N>& m,
                                                         const Mat<double, N>& n) {
  const double unit = trace(m) / sqrt(inner(n, n));
  double low = epsilon * unit, high = unit / epsilon;
  while (high > 1.2 * low) {
    const double middle = sqrt(low * high);
    (count_non_positive(m - middle * n) == 0 ? low : high) = middle;
  }
  return nearest_solution(m - low * n, n);
}

/// The u that minimises uᵀMu / uᵀNu among those with uᵀNu > 0.
template <int N>
[[gnu::flatten]] Vec<double, N> constrained_minimum(const Mat<double, N>& m,
                                                    const Mat<double, N>& n) {
  const auto u = nearest_solution(m, n);
  return dot(u, n * u) > 0 ? u : least_positive_solution(m, n);
}

}  // namespace locusfit
