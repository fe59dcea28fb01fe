#pragma once

#include <locusfit/framework/outline/tracing.hpp>
#include <locusfit/framework/registry.hpp>

namespace locusfit::outlining {

inline Vector point_at(const PointView& points, std::size_t i) {
  return {points(i, 0), points(i, 1), points.dimension() == 3 ? points(i, 2) : 0};
}

/// A fitted shape of any model, known by its nearest points.
struct Shape {
  const Registry& registry;
  const Report& fit;
  int dimension;
  std::vector<double> parameters = values_of(fit.parameters);

  Projections project(std::span<const Vector> points) const {
    return registry.project(fit.model, "exact", parameters, fit.frame,
                            PointView(points[0].data(), points.size(), dimension, 3, 1));
  }

  Vector foot(const Vector& x) const {
    if (!x.allFinite()) return x;
    return point_at(PointView(project({&x, 1}).positions.data(), 1, dimension), 0);
  }

  /// Newton's method within the plane through x, which ends where the plane cuts the surface.
  Vector foot_in_plane(Vector x, const Vector& normal, double tolerance) const {
    for (int round = 0; round < 8; ++round) {
      const Vector way = foot(x) - x, in_plane = way - way.dot(normal) * normal;
      if (way.norm() < tolerance) return x + way;
      x += in_plane * (way.squaredNorm() / in_plane.squaredNorm());
    }
    return Vector::Constant(missing);
  }
};

}  // namespace locusfit::outlining
