#pragma once

#include <array>
#include <vector>

#include <locusfit/framework/points.hpp>

namespace locusfit {

/// Coordinates in which a point x of the data is (x − origin) / scale.
struct Frame {
  std::array<double, max_dimension> origin{};
  double scale = 1;

  double coordinate(double x, int axis) const { return (x - origin[axis]) / scale; }

  /// Another frame, seen from this one.
  Frame view_of(const Frame& other) const {
    Frame result{.scale = other.scale / scale};
    for (int j = 0; j < max_dimension; ++j) result.origin[j] = coordinate(other.origin[j], j);
    return result;
  }

  /// The data's coordinates, seen from this frame.
  Frame inverse() const { return view_of({}); }
};

/// Any model's working vector, and the frame in which it holds.
struct FramedShape {
  std::vector<double> w{};
  Frame frame{};
};

}  // namespace locusfit
