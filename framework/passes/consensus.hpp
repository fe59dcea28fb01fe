// The passes of a robust fit. Most points may be far from the shape, so none looks for a true foot.
#pragma once

#include <locusfit/framework/passes/distances.hpp>

namespace locusfit {

inline constexpr int band_count = 8;

/// How many points lie within each of several Sampson distances, each half the one before.
template <Model M>
struct CountPass {
  static constexpr int dimension = M::dimension, size = band_count;
  static constexpr bool light = true;

  Locus<M> shape;
  double widest;

  template <class T, int D, class Metric>
  void operator()(const Lanes<T, D, Metric>& lanes, auto& sums) const {
    T squared, limit(square(widest));
    if constexpr (equation_count<M> == 1) {
      const auto [values, gradients] = shape.linearise(lanes.x);
      squared = square(lanes.root_weight * values[0]);
      limit *= squared_norm(lanes.metric.whiten(gradients[0]));
    } else {
      squared =
          squared_norm(lanes.root_weight * sampson_foot(shape, lanes.x, lanes.metric).distances);
    }
    limit = select(lanes.root_weight > 0.0, limit, T(0.0));
    for (int band = 0; band < band_count; ++band, limit *= 0.25) {
      sums[band] = select(squared < limit, sums[band] + 1.0, sums[band]);
    }
  }
};

/// Writes each point's distance and, given the root of a covariance, its leverage.
template <Model M>
struct MeasurePass {
  static constexpr int dimension = M::dimension, size = 1;

  Projector<M> shape;
  const Mat<double, freedom<M>, working_size<M>>* root;
  double *distances, *leverages;

  template <class T, int D, class Metric>
  void operator()(const Lanes<T, D, Metric>& lanes, auto& /*sums*/) const {
    const auto foot = near_foot(lanes.x, lanes.metric);
    store(lanes, lanes.root_weight * signed_distance(foot.distances), distances);
    if (root == nullptr) return;
    const auto jacobian = (lanes.root_weight * foot.to_distance) * shape.sensitivity(foot.point);
    T leverage(0.0);
    for (const auto& row : jacobian) leverage += squared_norm(*root * row);
    store(lanes, leverage, leverages);
  }

 private:
  /// Two Sampson corrections leave an error of the third order in the distance.
  template <class T, int D, class Metric>
  Foot<T, D, equation_count<M>> near_foot(const Vec<T, D>& x, const Metric& metric) const {
    if constexpr ((ClosedFormFoot<M> && std::same_as<Metric, Isotropic>) || OfDegree<M, 1>) {
      return shape.foot(x, metric);
    } else {
      const auto first = sampson_foot(shape, x, metric);
      auto second = sampson_foot(shape, first.point, metric);
      // Where they don't close in, or there is no gradient, the point is far.
      const auto closes_in =
          squared_norm(second.distances) <= squared_norm(first.distances) + 1e-24 &&
          first.to_distance[0][0] != 0.0;
      second.distances =
          select(closes_in, T(1.0), T(missing)) * (first.distances + second.distances);
      return second;
    }
  }
};

}  // namespace locusfit
