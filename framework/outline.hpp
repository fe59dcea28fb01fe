// What a picture of a fit needs, for any model: it asks the model for nothing but nearest points.
#pragma once

#include <array>
#include <vector>

#include <locusfit/framework/registry.hpp>

namespace locusfit {

/// A line to draw, in the data's coordinates. A closed one ends with its first vertex.
struct Polyline {
  using Vertex = std::array<double, 3>;  ///< In the plane, z is 0.

  std::vector<Vertex> vertices;
  /// For a curve: each vertex's arc length, counted on from one line to the next.
  std::vector<double> along{};
  /// For a plane curve: how far the pointwise 95% confidence band reaches to either side of each
  /// vertex. Empty where the fit has no covariance, or one whose rounding hides the band.
  std::vector<double> half_widths{};
  /// That band as a polygon to fill: out along one edge, and back along the other.
  std::vector<Vertex> band{};
};

struct Outline {
  /// A curve's branches, or a surface's sections across each of the axes. They reach a little
  /// beyond the inliers; a closed shape of about their size is whole.
  std::vector<Polyline> lines;
  bool is_surface = false;
  /// Orthonormal directions, from the one that lies most along the shape (a cylinder's axis) to the
  /// one most across it (a plane's normal). Any two make a good flat view of a fit in space.
  std::array<Polyline::Vertex, 3> axes{};
};

/// `points` are those that were fitted. There are no lines if the fit has no parameters, or if the
/// points have other than two or three coordinates.
Outline outline(const Registry& registry, const Report& fit, const PointView& points);

/// Where each point lies along the shape, for a plot of residuals: on a curve, the arc length at
/// the nearest place, as in Polyline::along; on a surface, the coordinate along the first axis. A
/// closed curve starts in the widest gap between the inliers. All NaN if there are no lines.
std::vector<double> positions_along(const Outline& outline, const PointView& points);

}  // namespace locusfit
