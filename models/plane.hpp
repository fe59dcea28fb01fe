#pragma once

#include <locusfit/models/hyperplane.hpp>

namespace locusfit {

template <class T>
struct PlaneParameters {
  BOOST_HANA_DEFINE_STRUCT(PlaneParameters, (T, nx), (T, ny), (T, nz), (T, offset));
};

struct Plane : Hyperplane<3, PlaneParameters> {
  static constexpr std::string_view name = "plane", description = "A plane: n·x = offset";
  static constexpr std::array kinds{Kind::direction, Kind::direction, Kind::direction,
                                    Kind::offset};
  static PlaneParameters<double> example() { return {0.36, -0.48, 0.8, 0.5}; }
};

}  // namespace locusfit
