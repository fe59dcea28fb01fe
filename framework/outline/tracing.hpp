// Follows a curve that is known only by a way to move points onto it.
#pragma once

#include <algorithm>
#include <functional>
#include <limits>
#include <vector>

#include <Eigen/Geometry>

namespace locusfit::outlining {

using Vector = Eigen::Vector3d;
using Path = std::vector<Vector>;
/// Moves a point onto a curve nearby, or gives NaN.
using Settle = std::function<Vector(const Vector&)>;

/// The part of space to draw: a box whose edges follow the columns of `axes`.
struct Window {
  Eigen::Matrix3d axes = Eigen::Matrix3d::Identity();
  Eigen::AlignedBox3d box{};

  void include(const Path& path) {
    for (const Vector& x : path) box.extend(axes.transpose() * x);
  }
  bool contains(const Vector& x) const { return box.contains(axes.transpose() * x); }
  double size() const { return box.diagonal().norm(); }
  Window widened(double share) const {
    const Vector margin = Vector::Constant(share * size());
    return {axes, {box.min() - margin, box.max() + margin}};
  }
};

/// The place on a path that is nearest to a point: `share` of the way along a segment.
struct Place {
  double distance = std::numeric_limits<double>::infinity(), share = 0, segment_length = 0;
  std::size_t segment = 0;

  /// Allows for the gap between a chord and its arc.
  bool is_on_path(double slack) const { return distance <= 0.03 * segment_length + slack; }
};

Place nearest(const auto& path, const Vector& x) {
  Place best;
  for (std::size_t i = 0; i + 1 < path.size(); ++i) {
    const Vector from(path[i].data()), step = Vector(path[i + 1].data()) - from;
    const double share = std::clamp(step.dot(x - from) / step.squaredNorm(), 0.0, 1.0);
    const Vector gap = from + share * step - x;
    if (gap.squaredNorm() < best.distance * best.distance)
      best = {gap.norm(), share, step.norm(), i};
  }
  return best;
}

inline bool is_closed(const Path& path) { return path.size() > 2 && path.front() == path.back(); }

/// The map from a small move at x to its foot's, which projects onto the tangents there.
Eigen::Matrix3d tangent_map(const Settle& settle, const Vector& x, double step);

/// Every branch of the curve that a seed settles on.
std::vector<Path> branches(const Settle& settle, const Window& window, const Path& seeds);

}  // namespace locusfit::outlining
