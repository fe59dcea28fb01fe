#pragma once

#include <locusfit/models/hyperplane.hpp>

namespace locusfit {

template <class T>
struct LineParameters {
  BOOST_HANA_DEFINE_STRUCT(LineParameters, (T, nx), (T, ny), (T, offset));
};

struct Line : Hyperplane<2, LineParameters> {
  static constexpr std::string_view name = "line",
                                    description = "A line in the plane: n·x = offset";
  static constexpr std::array kinds{Kind::direction, Kind::direction, Kind::offset};
  static LineParameters<double> example() { return {0.6, 0.8, 0.5}; }
};

}  // namespace locusfit
