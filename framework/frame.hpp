#pragma once

#include <array>

#include <locusfit/framework/points.hpp>

namespace locusfit {

/// Coordinates in which a point x of the data is (x − origin) / scale.
struct Frame {
  std::array<double, max_dimension> origin{};
  double scale = 1;

  /// The data's coordinates, seen from this frame.
  Frame inverse() const {
    Frame result{.scale = 1 / scale};
    for (int j = 0; j < max_dimension; ++j) result.origin[j] = -origin[j] / scale;
    return result;
  }
};

}  // namespace locusfit
