// A great enough circle runs along any wall, and a great enough cylinder along any floor.
#pragma once

#include <locusfit/framework/subset.hpp>

namespace locusfit {

/// A line in the plane, or a plane in space.
struct Wall {
  Vec<double, 3> point, normal;

  /// In the frame, where the wall is.
  double distance(const PointData& data, std::size_t i) const;
};

/// A wall that holds most of a shape's inliers, about as closely as the shape does at these
/// distances.
std::optional<Wall> wall_among(const PointData& inliers, std::span<const double> distances,
                               double width);

}  // namespace locusfit
