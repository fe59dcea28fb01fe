#pragma once

#include <locusfit/models/hypersphere.hpp>

namespace locusfit {

template <class T>
struct SphereParameters {
  BOOST_HANA_DEFINE_STRUCT(SphereParameters, (T, cx), (T, cy), (T, cz), (T, radius));
};

struct Sphere : Hypersphere<3, SphereParameters> {
  static constexpr std::string_view name = "sphere", description = "A sphere";
  static constexpr std::array kinds{Kind::position_x, Kind::position_y, Kind::position_z,
                                    Kind::length};
  static SphereParameters<double> example() { return {3, -2, 1, 5}; }
};

}  // namespace locusfit
