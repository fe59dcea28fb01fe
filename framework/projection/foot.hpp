#pragma once

#include <locusfit/framework/math/vec.hpp>

namespace locusfit {

/// Where a point lands on a shape of E equations.
template <class T, int D, int E = 1>
struct Foot {
  Vec<T, D> point;
  /// From there to the given point, along E orthogonal normals. NaN if no foot was found.
  Vec<T, E> distances;
  /// Takes small values of the equations to such distances: 1/‖Pₓ‖, where there is one.
  Mat<T, E> to_distance;
};

/// Signed like the equation, but never negative where there are several.
template <class T, int E>
T signed_distance(const Vec<T, E>& distances) {
  return E == 1 ? distances[0] : norm(distances);
}

template <class T, int D, int E>
struct Normals {
  Mat<T, E, D> rows;      ///< Orthonormal, in whitened coordinates.
  Mat<T, E> to_distance;  ///< The combinations of the gradients that give them.
};

/// Gram–Schmidt. A gradient that vanishes or adds nothing is left out, as by the pseudo-inverse.
template <class T, int D, int E>
Normals<T, D, E> normals(const Mat<T, E, D>& gradients, const auto& metric) {
  Normals<T, D, E> result{make_vec<E>([&](int e) { return metric.whiten(gradients[e]); }),
                          identity<E, T>()};
  auto& [rows, to_distance] = result;
  for (int e = 0; e < E; ++e) {
    const T negligible = e == 0 ? T(1e-200) : 1e-24 * squared_norm(rows[e]);
    for (int f = 0; f < e; ++f) {
      const T overlap = dot(rows[e], rows[f]);
      rows[e] = rows[e] - overlap * rows[f];
      to_distance[e] = to_distance[e] - overlap * to_distance[f];
    }
    const T size = squared_norm(rows[e]);
    const T inverse = select(size <= negligible, T(0.0), 1.0 / sqrt(size));
    rows[e] = inverse * rows[e];
    to_distance[e] = inverse * to_distance[e];
  }
  return result;
}

/// The Sampson correction x − ΣPₓᵀ(PₓΣPₓᵀ)⁺P: the foot on the equations' tangent at x.
template <class Locus, class T, int D>
Foot<T, D, Locus::E> sampson_foot(const Locus& locus, const Vec<T, D>& x, const auto& metric) {
  const auto [values, gradients] = locus.linearise(x);
  const auto [rows, to_distance] = normals(gradients, metric);
  const auto distances = to_distance * values;
  return {x - metric.colour(dot(distances, rows)), distances, to_distance};
}

}  // namespace locusfit
