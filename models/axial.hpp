// What a cylinder and a circle in space share: a centre, a unit axis and a radius.
#pragma once

#include <locusfit/framework/algebra.hpp>
#include <locusfit/framework/parameters.hpp>
#include <locusfit/models/circle.hpp>
#include <locusfit/models/quadratic.hpp>

namespace locusfit {

struct Axial {
  static constexpr int dimension = 3;

  template <class T>
  struct Parameters {
    BOOST_HANA_DEFINE_STRUCT(Parameters, (T, cx), (T, cy), (T, cz), (T, nx), (T, ny), (T, nz),
                             (T, radius));
  };
  static constexpr std::array kinds{Kind::position_x, Kind::position_y, Kind::position_z,
                                    Kind::direction,  Kind::direction,  Kind::direction,
                                    Kind::length};
  static Parameters<double> example() { return {3, -2, 1, 0.36, -0.48, 0.8, 5}; }

  static Parameters<double> canonical(const Parameters<double>& p) {
    return shape(centre(p), oriented(axis(p)), p.radius);
  }

  static Mat<double, 2, 3> arc_axes(const Parameters<double>& p) { return across(axis(p)); }

  template <class T>
  static Diameter<T> derived(const Parameters<T>& p) {
    return {2.0 * p.radius};
  }

 protected:
  template <class T>
  static Vec<T, 3> centre(const Parameters<T>& p) {
    return {p.cx, p.cy, p.cz};
  }
  template <class T>
  static Vec<T, 3> axis(const Parameters<T>& p) {
    return {p.nx, p.ny, p.nz};
  }

  template <class T>
  static Parameters<T> shape(const Vec<T, 3>& centre, const Vec<T, 3>& axis, const T& radius) {
    return from_vec<Parameters<T>>(join(centre, axis, Vec{radius}));
  }

  /// Two unit vectors at right angles to a third.
  static Mat<double, 2, 3> across(const Vec<double, 3>& n) {
    const auto first = normalised(abs(n[0]) < 0.6 ? Vec{0.0, n[2], -n[1]} : Vec{-n[2], 0.0, n[0]});
    return {first, cross(n, first)};
  }

  template <class T>
  struct Cylindrical {
    T height, distance;
    Vec<T, 3> outward;
  };

  template <class T>
  static Cylindrical<T> about_axis(const Parameters<double>& p, const Vec<T, 3>& x) {
    const auto offset = x - centre(p);
    const T height = dot(offset, axis(p));
    auto radial = offset - height * axis(p);
    // A point on the axis has no direction but rounding's, which need not lie across it.
    const T nudge =
        select(squared_norm(radial) < square(1e-13 * p.radius), T(1e-11 * p.radius), T(0.0));
    radial = radial + nudge * across(axis(p))[0];
    const T distance = norm(radial);
    return {height, distance, (1.0 / distance) * radial};
  }

  struct Silhouette {
    Parameters<double> shape;  ///< Its centre is level with the origin.
    double mean_square;
  };

  /// Taubin's circle of the points as seen along n, from their moments of the second degree.
  static Silhouette seen_along(const Vec<double, 3>& n, const Mat<double, 10>& moments) {
    using Q = Quadratic<double, 3>;
    const auto plane = across(n);
    const Mat<double, 4, 10> terms{Q{identity<3>() - outer(n, n), {}, 0}.coefficients(),
                                   Q{{}, plane[0], 0}.coefficients(),
                                   Q{{}, plane[1], 0}.coefficients(), Q{{}, {}, 1}.coefficients()};
    const auto m = congruence(terms, moments);
    const auto gradients = isotropic_constraint<Circle, Constraint::taubin>(m);
    const auto u = constrained_minimum(m, gradients);
    const auto circle = Circle::from_coefficients(u);
    return {shape(dot(Vec{circle.cx, circle.cy}, plane), n, circle.radius),
            dot(u, m * u) / dot(u, gradients * u)};
  }

  /// The principal axes of points about the origin.
  static Eigensystem<double, 3> principal_axes(const Mat<double, 10>& moments) {
    return eigensystem(make_mat<3>([&](int j, int k) { return moments[6 + j][6 + k]; }));
  }
};

}  // namespace locusfit
