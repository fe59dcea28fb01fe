// Bézier curves and triangular patches, by de Casteljau's algorithm.
#pragma once

#include <vector>

#include <locusfit/framework/math/vec.hpp>
#include <locusfit/framework/points.hpp>
#include <locusfit/framework/random.hpp>

namespace locusfit::studies {

/// A point of the plane or of space, padded with zeros, or a line's six Plücker coordinates.
using Position = Vec<double, max_dimension>;

inline PointView view_of(const std::vector<Position>& points, int dimension) {
  return {points.empty() ? nullptr : points[0].data(), points.size(), dimension, max_dimension, 1};
}

struct BezierCurve {
  std::vector<Position> controls;

  /// With control points uniform in [−1, 1] on each axis.
  static BezierCurve random(int dimension, int degree, Random& random);

  int degree() const { return static_cast<int>(controls.size()) - 1; }
  Position at(double t) const;
  /// At equal steps of t: the middles of that many parts of [0, 1].
  std::vector<Position> sample(int count) const;
};

struct BezierTriangle {
  /// Row i has i + 1 control points.
  std::vector<std::vector<Position>> controls;

  static BezierTriangle random(int degree, Random& random);

  /// At barycentric coordinates.
  Position at(double u, double v, double w) const;
  /// Spread evenly over the triangle.
  std::vector<Position> sample(int count) const;
};

}  // namespace locusfit::studies
