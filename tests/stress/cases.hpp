// Random fitting problems over the whole range that the library claims.
#pragma once

#include <random>

#include <locusfit/framework/registry.hpp>

namespace locusfit::stress {

struct Case {
  std::vector<double> truth;
  std::optional<Frame> frame;  ///< Of a polynomial's coefficients.
  std::vector<int> sizes;      ///< Which parameters are lengths.
  std::vector<double> coordinates;
  int dimension;
  double degrees, noise;  ///< The arc, and σ over the size.
  double rounding;        ///< Of a coordinate.

  PointView points() const {
    return {coordinates.data(), coordinates.size() / dimension, dimension};
  }
};

/// Scales from 10⁻¹² to 10¹², offsets up to 10⁸ sizes, arcs from 1° to 360°, noise from none to a
/// third of the size, the fewest points up to thousands, and sometimes repeated points.
Case draw_case(const Registry& registry, const ModelInfo& model, std::mt19937_64& random);

}  // namespace locusfit::stress
