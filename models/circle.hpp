#pragma once

#include <locusfit/models/hypersphere.hpp>

namespace locusfit {

template <class T>
struct CircleParameters {
  BOOST_HANA_DEFINE_STRUCT(CircleParameters, (T, cx), (T, cy), (T, radius));
};

struct Circle : Hypersphere<2, CircleParameters> {
  static constexpr std::string_view name = "circle", description = "A circle in the plane";
  static constexpr std::array kinds{Kind::position_x, Kind::position_y, Kind::length};
  static CircleParameters<double> example() { return {3, -2, 5}; }
};

}  // namespace locusfit
