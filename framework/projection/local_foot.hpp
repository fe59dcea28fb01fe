// The nearest point of one part of any shape, by Newton's method on the conditions for a foot.
#pragma once

#include <locusfit/framework/projection/surroundings.hpp>
#include <locusfit/framework/status.hpp>

namespace locusfit {

template <class T, int D, int E>
struct LocalFoot {
  Foot<T, D, E> foot;
  T distance;   ///< Infinite where the shape was not reached.
  T curvature;  ///< The greatest ‖Pₓₓ‖/‖Pₓ‖ met on the way.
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
