#pragma once

#include <locusfit/framework/math/ldlt.hpp>
#include <locusfit/framework/projection/foot.hpp>

namespace locusfit {

template <class T, int D>
Vec<T, D> at_most(const T& length, const Vec<T, D>& v) {
  return min(T(1.0), length / (norm(v) + 1e-150)) * v;
}

/// What the equations say of the shape near one place, in whitened coordinates.
template <class T, int D, int E>
struct Surroundings {
  Normals<T, D, E> across;
  Vec<Mat<T, D>, E> hessians;  ///< Of the distances along those normals.
  Vec<T, E> gaps;              ///< Those distances, to first order.
  T gap;                       ///< Infinite where an equation fails and has no gradient.
  T curvature;                 ///< ‖Pₓₓ‖/‖Pₓ‖.

  template <class Locus>
  Surroundings(const Locus& locus, const Vec<T, D>& at, const auto& metric) {
    const auto p = locus.expand(at);
    across = normals(p.gradients, metric);
    hessians = make_vec<E>(
        [&](int e) { return metric.whiten_hessian(dot(across.to_distance[e], p.hessians)); });
    curvature = sqrt(sum(make_vec<E>([&](int e) { return inner(hessians[e], hessians[e]); })));
    gaps = across.to_distance * p.values;
    gap = norm(gaps);
    for (int e = 0; e < E; ++e) {
      gap = select(across.to_distance[e][e] == 0.0 && p.values[e] != 0.0, T(infinity), gap);
    }
  }

  /// Towards the shape. Beside two close branches, the first-order gap overshoots both.
  Vec<T, D> approach(const T& limit) const {
    return at_most(min(limit, sqrt(2.0 * norm(gaps) / (curvature + 1e-150))),
                   dot(-1.0 * gaps, across.rows));
  }

  /// Along the shape, by the Hessian of the distance, which is made positive so that it descends.
  Vec<T, D> slide(const Vec<T, D>& y, const Vec<T, D>& approach) const {
    const auto& rows = across.rows;
    const auto bend = dot(rows * (y + approach), hessians);
    const auto tangent = identity<D>() - transposed(rows) * rows;
    const Ldlt<T, D> stiffness(identity<D>() - congruence(tangent, bend),
                               [](const T& pivot) { return max(abs(pivot), T(1e-3)); });
    return stiffness.solve(tangent * (bend * approach - y));
  }
};

}  // namespace locusfit
