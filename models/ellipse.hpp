#pragma once

#include <numbers>

#include <locusfit/framework/algebra.hpp>
#include <locusfit/models/quadratic.hpp>

namespace locusfit {

struct Ellipse {
  static constexpr std::string_view name = "ellipse",
                                    description =
                                        "Semi-axes a ≥ b; the major axis's angle in radians";
  static constexpr int dimension = 2;

  template <class T>
  struct Parameters {
    BOOST_HANA_DEFINE_STRUCT(Parameters, (T, cx), (T, cy), (T, a), (T, b), (T, angle));
  };
  static constexpr std::array kinds{Kind::position_x, Kind::position_y, Kind::length, Kind::length,
                                    Kind::angle};
  static Parameters<double> example() { return {3, -2, 5, 3, 0.4}; }

  static auto equation(const auto& x, const auto& p) {
    const auto dx = x[0] - p.cx, dy = x[1] - p.cy;
    const auto c = cos(p.angle), s = sin(p.angle);
    return square((c * dx + s * dy) / p.a) + square((c * dy - s * dx) / p.b) - 1.0;
  }

  /// The arc is in the ellipse's own parameter, from the end of the axis a.
  static Vec<double, 2> trace(const Parameters<double>& p, double share, double arc) {
    const double u = p.a * cos(share * arc), v = p.b * sin(share * arc);
    return {p.cx + u * cos(p.angle) - v * sin(p.angle), p.cy + u * sin(p.angle) + v * cos(p.angle)};
  }

  static Mat<double, 2> arc_axes(const Parameters<double>& p) {
    const double c = cos(p.angle), s = sin(p.angle);
    return {Vec{c / p.a, s / p.a}, Vec{-s / p.b, c / p.b}};
  }

  static std::array<Parameters<double>, 1> renamings(const Parameters<double>& p) {
    return {{{p.cx, p.cy, p.b, p.a, p.angle + (p.angle > 0 ? -0.5 : 0.5) * std::numbers::pi}}};
  }

  static Parameters<double> align(Parameters<double> p, const Parameters<double>& truth) {
    p.angle = truth.angle + remainder(p.angle - truth.angle, std::numbers::pi);
    return p;
  }

  static double smallest_radius(const Parameters<double>& p) {
    return square(min(p.a, p.b)) / max(p.a, p.b);
  }

  template <class T>
  struct Derived {
    BOOST_HANA_DEFINE_STRUCT(Derived, (T, area));
  };
  template <class T>
  static Derived<T> derived(const Parameters<T>& p) {
    return {std::numbers::pi * p.a * p.b};
  }

  static constexpr auto embedding = Monomials<2, 2>::embedding;
  using Coefficients = Vec<double, 6>;

  /// The angle enters only through the difference of the axes, so a round ellipse's has no effect,
  /// not even by rounding.
  template <class T>
  static Vec<T, 6> coefficients(const Parameters<T>& p) {
    const T major = 0.5 / square(p.a), minor = 0.5 / square(p.b);
    const T c = (major - minor) * cos(2.0 * p.angle), s = (major - minor) * sin(2.0 * p.angle);
    return Quadratic<T, 2>::about({p.cx, p.cy},
                                  {Vec{major + minor + c, s}, Vec{s, major + minor - c}})
        .coefficients();
  }

  static Parameters<double> from_coefficients(const Coefficients& u) {
    const auto [centre, semi_axes, axes] = Quadratic<double, 2>::from(u).principal_form();
    const bool upright = abs(axes[0][0]) < 1e-13;
    return {centre[0], centre[1], semi_axes[0], semi_axes[1],
            upright ? std::numbers::pi / 2 : atan(axes[0][1] / axes[0][0])};
  }

  static bool is_shape(const Coefficients& u) { return Quadratic<double, 2>::from(u).is_closed(); }

  /// 4 det A = 1, which only an ellipse can meet.
  static Mat<double, 6> direct_constraint() { return Quadratic<double, 2>::minors_constraint(0); }

  static Parameters<double> guess(SamplePoints<2> points) {
    return from_coefficients(
        constrained_minimum(moments_of<Monomials<2, 2>>(points), direct_constraint()));
  }
};

}  // namespace locusfit
