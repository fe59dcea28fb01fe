#pragma once

#include <locusfit/models/axial.hpp>

namespace locusfit {

struct Circle3d : Axial {
  static constexpr std::string_view name = "circle3d",
                                    description = "A circle in space, with unit axis n";
  static constexpr int freedom = 6;

  /// A cylinder and a plane, which meet at right angles.
  static auto equation(const auto& x, const auto& p) {
    const auto offset = x - centre(p);
    const auto height = dot(offset, axis(p));
    return Vec{squared_norm(offset) - square(height) - square(p.radius), height};
  }

  template <class T>
  static Parameters<T> constrain(const Parameters<T>& p) {
    return shape(centre(p), normalised(axis(p)), p.radius);
  }

  template <class T>
  static Foot<T, 3, 2> foot(const Vec<double, 7>& w, const Vec<T, 3>& x) {
    const auto p = from_vec<Parameters<double>>(w);
    const auto place = about_axis(p, x);
    return {centre(p) + p.radius * place.outward,
            {place.distance - p.radius, place.height},
            {Vec{T(0.5 / p.radius), T(0.0)}, Vec{T(0.0), T(1.0)}}};
  }

  static Vec<double, 3> trace(const Parameters<double>& p, double share, double arc) {
    return centre(p) + p.radius * dot(Vec{cos(share * arc), sin(share * arc)}, across(axis(p)));
  }

  /// The circle in the points' own plane; and in the next flattest too, if that is nearly as flat.
  static std::vector<Parameters<double>> guess(SamplePoints<3> points) {
    const auto moments = moments_of<Monomials<3, 2>>(points);
    const auto [variances, axes] = principal_axes(moments);
    std::vector<Parameters<double>> starts;
    for (int j = 0; j < 3; ++j) {
      if (variances[j] > 4 * abs(std::ranges::min(variances))) continue;
      starts.push_back(seen_along(axes[j], moments).shape);
    }
    return starts;
  }
};

}  // namespace locusfit
