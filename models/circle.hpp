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

  static Mat<double, 2> arc_axes(const CircleParameters<double>& /*p*/) { return identity<2>(); }

  /// The arc is centred on +y.
  static Vec<double, 2> trace(const CircleParameters<double>& p, double share, double arc) {
    const double from_top = (share - 0.5) * arc;
    return {p.cx - p.radius * sin(from_top), p.cy + p.radius * cos(from_top)};
  }
};

}  // namespace locusfit
