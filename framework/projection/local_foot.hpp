// The nearest point of one part of any shape, by Newton's method on the conditions for a foot.
#pragma once

#include <locusfit/framework/math/ldlt.hpp>
#include <locusfit/framework/projection/foot.hpp>
#include <locusfit/framework/status.hpp>

namespace locusfit {

template <class T, int D, int E>
struct LocalFoot {
  Foot<T, D, E> foot;
  T distance;   ///< Infinite where the shape was not reached.
  T curvature;  ///< The greatest ‖Pₓₓ‖/‖Pₓ‖ met on the way.
};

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
    const auto [values, gradients] = locus.linearise(at);
    const auto raw = locus.hessians(at);
    across = normals(gradients, metric);
    hessians =
        make_vec<E>([&](int e) { return metric.whiten_hessian(dot(across.to_distance[e], raw)); });
    curvature = sqrt(sum(make_vec<E>([&](int e) { return inner(hessians[e], hessians[e]); })));
    gaps = across.to_distance * values;
    gap = norm(gaps);
    for (int e = 0; e < E; ++e) {
      gap = select(across.to_distance[e][e] == 0.0 && values[e] != 0.0, T(infinity), gap);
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

/// Descends from the whitened offset y to a foot of x. It slides only from on the shape, and goes
/// back with a shorter stride if that leads farther away or off it. Not inlined: passes share it.
template <class Locus, class T, int D>
[[gnu::noinline, gnu::flatten]] LocalFoot<T, D, Locus::E> local_foot(const Locus& shared,
                                                                     const Vec<T, D>& x,
                                                                     const auto& metric,
                                                                     Vec<T, D> y) {
  constexpr int E = Locus::E, sliding_steps = 80, steps = sliding_steps + 8;
  const Locus locus = shared;
  T greatest_curvature(0.0), stride(1.0), steps_off(0.0);
  Vec<T, D> anchor = y;  // The nearest place on the shape so far.
  T bound(infinity);     // Its distance, at most.
  Vec<T, D> heading{};   // The way on from it.
  for (int step = 1;; ++step) {
    const Surroundings<T, D, E> here(locus, x + metric.colour(y), metric);
    greatest_curvature = max(greatest_curvature, here.curvature);
    const auto approach = here.approach(1.0 + norm(y));
    const T reach = norm(y + approach);
    // Where the gradient is small, so that the curvature is great, P's rounding is a wider gap.
    const T rounding = min(1e-14 * (1.0 + here.curvature), T(1e-6));
    const T tolerance = 1e-8 * (reach + 1.0 / (1.0 + here.curvature)) + rounding;

    const auto is_on =
        (here.gap * here.curvature < 0.1 && here.gap < 0.1 * reach) || here.gap <= tolerance;
    const T doubt = here.gap * (here.gap * here.curvature + 0.01) + tolerance;
    const auto is_nearer = is_on && reach - doubt <= bound;
    const auto has_failed =
        (is_on && reach - doubt > bound) || (steps_off > 4.0 && bound < infinity);
    stride = select(has_failed, 0.25 * min(stride, norm(heading)),
                    select(is_nearer, min(2.0 * stride, reach), stride));
    steps_off = select(is_nearer || has_failed, T(0.0), steps_off + 1.0);
    anchor = select(is_nearer, y + approach, anchor);
    heading = select(is_nearer, here.slide(y, approach), heading);
    bound = select(is_nearer, reach + doubt, bound);
    const auto slide = at_most(step < sliding_steps ? stride : T(0.0), heading);
    y = select(is_nearer || has_failed, anchor + slide, y + approach);
    // Time is up, as it may be at a cusp: settle on the shape at the best place so far.
    if (step == sliding_steps) y = anchor, bound = T(infinity);

    const auto arrived = is_nearer && here.gap <= tolerance;
    const auto is_lost = bound == infinity && steps_off > 30.0;
    if (step == steps || all((arrived && norm(slide) <= tolerance) || is_lost)) {
      const T distance = select(arrived, norm(y), T(infinity));
      const auto across = here.across.rows * y;
      const auto distances =
          select(arrived, -distance / (norm(across) + 1e-150), T(missing)) * across;
      return {
          {x + metric.colour(y), distances, here.across.to_distance}, distance, greatest_curvature};
    }
  }
}

}  // namespace locusfit
