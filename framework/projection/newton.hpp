// The nearest point of any shape: Newton's method on the conditions for a foot, begun at the point
// and, wherever another part of the shape could be nearer, again from all around it.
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

/// Descends from the whitened offset y to a foot of x. Not inlined: several passes share it.
template <class Locus, class T, int D>
[[gnu::noinline, gnu::flatten]] LocalFoot<T, D, Locus::E> local_foot(const Locus& shared,
                                                                     const Vec<T, D>& x,
                                                                     const auto& metric,
                                                                     Vec<T, D> y) {
  constexpr int E = Locus::E, sliding_steps = 40, steps = sliding_steps + 10;
  const Locus locus = shared;
  T greatest_curvature(0.0);
  for (int step = 1;; ++step) {
    const auto at = x + metric.colour(y);
    const auto [values, gradients] = locus.linearise(at);
    const auto [rows, to_distance] = normals(gradients, metric);
    const auto raw_hessians = locus.hessians(at);
    const auto hessians = make_vec<E>([&, &scales = to_distance](int e) {
      return metric.whiten_hessian(dot(scales[e], raw_hessians));
    });
    const T curvature =
        sqrt(sum(make_vec<E>([&](int e) { return inner(hessians[e], hessians[e]); })));
    greatest_curvature = max(greatest_curvature, curvature);

    // Towards the shape, no further than its quadratic term allows.
    const auto gaps = to_distance * values;
    const T gap = norm(gaps), reach = norm(y), radius = 1.0 / (curvature + 1e-150);
    const auto approach =
        at_most(min(sqrt(2.0 * gap * radius), 1.0 + reach), dot(-1.0 * gaps, rows));

    // Along it, by the Hessian of the distance, which is made positive so that the step descends.
    const auto bend = dot(rows * (y + approach), hessians);
    const auto tangent = identity<D>() - transposed(rows) * rows;
    const Ldlt<T, D> stiffness(identity<D>() - congruence(tangent, bend),
                               [](const T& pivot) { return max(abs(pivot), T(1e-3)); });
    const T trust = step > sliding_steps ? T(0.0) : min(reach, max(0.5 * radius, 0.02 * reach));
    const auto slide = at_most(trust, stiffness.solve(tangent * (bend * approach - y)));

    y = y + approach + slide;
    const T tolerance = 1e-8 * (reach + min(radius, T(1.0))) + 1e-15;
    if (step == steps || !any(gap + norm(slide) > tolerance)) {
      // Where a gradient vanishes, the gap says nothing unless its equation holds.
      auto arrived = gap <= tolerance;
      for (int e = 0; e < E; ++e)
        arrived = arrived && (to_distance[e][e] != 0.0 || values[e] == 0.0);
      const T distance = norm(y);
      const auto across = rows * y;
      const auto distances = (-distance / (norm(across) + 1e-150)) * across;
      return {{x + metric.colour(y), select(arrived, T(1.0), T(missing)) * distances, to_distance},
              select(arrived, distance, T(infinity)),
              greatest_curvature};
    }
  }
}

template <class Locus, class T, int D>
Foot<T, D, Locus::E> newton_foot(const Locus& locus, const Vec<T, D>& x, const auto& metric) {
  auto [best, distance, curvature] = local_foot(locus, x, metric, Vec<T, D>{});

  // If the gradient hardly turns within this distance, the shape has no other part so near.
  const auto doubtful = distance * curvature > 0.25 || distance > 0.2;
  if (!any(doubtful)) return best;

  const auto try_from = [&, &foot = best, &nearest = distance](const Vec<double, D>& direction) {
    const T radius = select(nearest < infinity, 0.7 * nearest, T(1.0));
    const auto other = local_foot(locus, x, metric, select(doubtful, radius, T(0.0)) * direction);
    const auto nearer = other.distance < (1 - 1e-12) * nearest;
    foot = {select(nearer, other.foot.point, foot.point),
            select(nearer, other.foot.distances, foot.distances),
            select(nearer, other.foot.to_distance, foot.to_distance)};
    nearest = min(nearest, other.distance);
  };
#pragma GCC unroll 1
  for (int i = 0; i < 2 * D * D; ++i) {  // Both ways along each axis and each face diagonal.
    const int j = i / 2 / D, k = i / 2 % D;
    Vec<double, D> direction{};
    direction[j] = i % 2 == 0 ? 1 : -1;
    direction[k] = k < j ? -direction[j] : direction[j];
    try_from((j == k ? 1 : sqrt(0.5)) * direction);
  }
  return best;
}

}  // namespace locusfit
