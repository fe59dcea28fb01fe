// The nearest point of any shape: a descent from the point itself and, wherever another part of the
// shape could be nearer, again from all around it.
#pragma once

#include <locusfit/framework/projection/local_foot.hpp>

namespace locusfit {

/// Both ways along each axis and each face diagonal: 2D² in all.
template <int D>
Vec<double, D> compass(int index) {
  const int j = index / 2 / D, k = index / 2 % D;
  Vec<double, D> direction{};
  direction[j] = index % 2 == 0 ? 1 : -1;
  direction[k] = k < j ? -direction[j] : direction[j];
  return (j == k ? 1 : sqrt(0.5)) * direction;
}

/// If the gradient hardly turns within this distance, the shape has no other part so near.
template <class T>
auto is_close(const T& distance, const T& curvature) {
  return distance * curvature <= 0.25 && distance <= 0.2;
}

/// Newton's steps with no safeguard, as most points need none. False unless all these are close.
template <class Locus, class T, int D>
[[gnu::noinline, gnu::flatten]] bool close_foot(const Locus& shared, const Vec<T, D>& x,
                                                const auto& metric, Foot<T, D, Locus::E>& foot) {
  const Locus locus = shared;
  const auto [values, gradients] = locus.linearise(x);
  const auto [rows, to_distance] = normals(gradients, metric);
  auto y = dot(-1.0 * (to_distance * values), rows);
#pragma GCC unroll 1
  for (int round = 0; round < 5; ++round) {
    const Surroundings<T, D, Locus::E> here(locus, x + metric.colour(y), metric);
    const auto approach = dot(-1.0 * here.gaps, here.across.rows);
    const auto step = approach + here.slide(y, approach);
    y = y + step;
    if (!all(is_close(norm(y) + here.gap, here.curvature))) return false;
    // What is left is about the square of this.
    if (all(squared_norm(step) * square(1.0 + here.curvature) <= 1e-12)) {
      foot = {x + metric.colour(y), -1.0 * (here.across.rows * y), here.across.to_distance};
      return true;
    }
  }
  return false;
}

template <class Locus, class T, int D>
Foot<T, D, Locus::E> newton_foot(const Locus& locus, const Vec<T, D>& x, const auto& metric) {
  if (Foot<T, D, Locus::E> foot; close_foot(locus, x, metric, foot)) return foot;
  auto best = local_foot(locus, x, metric, Vec<T, D>{});
  auto doubtful = select(is_close(best.distance, best.curvature), T(0.0), T(1.0)) > 0.0;

  // Finding a nearer part, or none at all, calls for another round at another radius.
  for (int round = 0; round < 4 && any(doubtful); ++round) {
    const T before = best.distance;
    const T radius =
        select(before < infinity, (round % 2 == 0 ? 0.7 : 1.1) * before, T(1 << 2 * round));
#pragma GCC unroll 1
    for (int i = 0; i < 2 * D * D; ++i) {
      const auto other =
          local_foot(locus, x, metric, select(doubtful, radius, T(0.0)) * compass<D>(i));
      const auto nearer = other.distance < (1 - 1e-12) * best.distance;
      best.foot = {select(nearer, other.foot.point, best.foot.point),
                   select(nearer, other.foot.distances, best.foot.distances),
                   select(nearer, other.foot.to_distance, best.foot.to_distance)};
      best.distance = min(best.distance, other.distance);
    }
    doubtful = best.distance < (1 - 1e-6) * before || best.distance == infinity;
  }
  return best.foot;
}

}  // namespace locusfit
