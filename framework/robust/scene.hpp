// The few hundred points on which a robust fit tries its shapes.
#pragma once

#include <locusfit/framework/robust/shapes.hpp>

namespace locusfit {

/// A small region that holds many of the points: a clump of clutter, or the shape seen from afar.
struct Crowd {
  Subset points;
  double share;
};

/// A sample with its crowds thinned, so that a clump counts as a place and not as a shape.
struct Scene {
  Scene(const Shapes& shapes, const PointData& all);

  PointData data() const { return points.seen_as(like); }

  PointData like;  ///< Its frame is about the median, which no stray point moves.
  Subset points;
  double reach = 0;         ///< Most of the points are this near the origin; 0 if all coincide.
  std::size_t sampled = 0;  ///< Before the thinning.
  std::vector<Crowd> crowds;
};

/// The RMS distance from their mean, in the frame.
double spread_of(const PointData& data);

}  // namespace locusfit
