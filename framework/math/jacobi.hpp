#pragma once

#include <locusfit/framework/math/vec.hpp>

namespace locusfit {

template <class T, int N>
struct Eigensystem {
  Vec<T, N> values;   ///< In no order.
  Mat<T, N> vectors;  ///< One in each row; together a rotation.
};

/// Of a small symmetric matrix, by Jacobi's rotations, which also run in lanes.
template <class T, int N>
[[gnu::flatten]] Eigensystem<T, N> eigensystem(Mat<T, N> m) {
  Mat<T, N> vectors = identity<N, T>();
  const T negligible = square(epsilon) * inner(m, m);
  for (int sweep = 0; sweep < (N == 2 ? 1 : 20); ++sweep) {
    T remainder(0.0);
    for (int p = 1; p < N; ++p) {
      for (int q = 0; q < p; ++q) remainder = remainder + square(m[p][q]);
    }
    if (!any(remainder > negligible)) break;

    for (int p = 1; p < N; ++p) {
      for (int q = 0; q < p; ++q) {
        const T half_gap = 0.5 * (m[q][q] - m[p][p]);
        const T radius = sqrt(square(half_gap) + square(m[p][q])) + 1e-300;
        const T tangent = m[p][q] / (half_gap + select(half_gap < 0.0, -radius, radius));
        const T c = 1.0 / sqrt(1.0 + square(tangent)), s = c * tangent;
        const auto turn = [&](auto& a, auto& b) {
          const auto turned = c * a - s * b;
          b = s * a + c * b;
          a = turned;
        };
        turn(vectors[p], vectors[q]);
        turn(m[p], m[q]);
        for (auto& row : m) turn(row[p], row[q]);
        m[p][q] = m[q][p] = T(0.0);
      }
    }
  }
  return {diagonal(m), vectors};
}

}  // namespace locusfit
