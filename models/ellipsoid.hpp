#pragma once

#include <numbers>

#include <locusfit/framework/algebra.hpp>
#include <locusfit/models/quadratic.hpp>
#include <locusfit/models/rotation.hpp>

namespace locusfit {

struct Ellipsoid {
  static constexpr std::string_view name = "ellipsoid",
                                    description =
                                        "Semi-axes a ≥ b ≥ c, turned by the rotation vector r";
  static constexpr int dimension = 3;

  template <class T>
  struct Parameters {
    BOOST_HANA_DEFINE_STRUCT(Parameters, (T, cx), (T, cy), (T, cz), (T, a), (T, b), (T, c), (T, rx),
                             (T, ry), (T, rz));
  };
  static constexpr std::array kinds{Kind::position_x, Kind::position_y, Kind::position_z,
                                    Kind::length,     Kind::length,     Kind::length,
                                    Kind::angle,      Kind::angle,      Kind::angle};
  static Parameters<double> example() { return {3, -2, 1, 5, 4, 3, 0.2, -0.3, 0.4}; }

  static auto equation(const auto& x, const auto& p) {
    return squared_norm(calibration(p) * (x - Vec{p.cx, p.cy, p.cz})) - 1.0;
  }

  static Parameters<double> align(const Parameters<double>& p, const Parameters<double>& truth) {
    const auto axes = transposed(rotation_matrix(Vec{p.rx, p.ry, p.rz}));
    return from_vec<Parameters<double>>(
        join(segment<0, 6>(to_vec(p)), rotation_to(axes, {truth.rx, truth.ry, truth.rz})));
  }

  static double smallest_radius(const Parameters<double>& p) {
    return square(min({p.a, p.b, p.c})) / max({p.a, p.b, p.c});
  }

  /// With the semi-axes in each other order.
  static std::vector<Parameters<double>> renamings(const Parameters<double>& p) {
    const auto axes = transposed(rotation_matrix(Vec{p.rx, p.ry, p.rz}));
    std::vector<Parameters<double>> others;
    for (std::array order{0, 1, 2}; std::ranges::next_permutation(order).found;) {
      const auto reordered = [&](const auto& v) {
        return make_vec<3>([&](int j) { return v[order[j]]; });
      };
      others.push_back(from_vec<Parameters<double>>(join(
          Vec{p.cx, p.cy, p.cz}, reordered(Vec{p.a, p.b, p.c}), rotation_to(reordered(axes)))));
    }
    return others;
  }

  /// The symmetric matrix m takes the ellipsoid, about its centre, to the unit sphere.
  template <class T>
  struct Derived {
    BOOST_HANA_DEFINE_STRUCT(Derived, (T, volume), (T, mxx), (T, mxy), (T, mxz), (T, myy), (T, myz),
                             (T, mzz));
  };
  template <class T>
  static Derived<T> derived(const Parameters<T>& p) {
    const auto m = calibration(p);
    return {4 * std::numbers::pi / 3 * p.a * p.b * p.c,
            m[0][0],
            m[0][1],
            m[0][2],
            m[1][1],
            m[1][2],
            m[2][2]};
  }

  static constexpr auto embedding = Monomials<3, 2>::embedding;
  using Coefficients = Vec<double, 10>;

  template <class T>
  static Vec<T, 10> coefficients(const Parameters<T>& p) {
    const auto a = along_axes(p, Vec{1.0 / square(p.a), 1.0 / square(p.b), 1.0 / square(p.c)});
    return Quadratic<T, 3>::about({p.cx, p.cy, p.cz}, a).coefficients();
  }

  static Parameters<double> from_coefficients(const Coefficients& u) {
    const auto [centre, semi_axes, axes] = Quadratic<double, 3>::from(u).principal_form();
    return from_vec<Parameters<double>>(join(centre, semi_axes, rotation_to(axes)));
  }

  static bool is_shape(const Coefficients& u) { return Quadratic<double, 3>::from(u).is_closed(); }

  /// By Li and Griffiths's constraint, which only an ellipsoid can meet, though no long one does.
  static Parameters<double> guess(SamplePoints<3> points) {
    return from_coefficients(constrained_minimum(moments_of<Monomials<3, 2>>(points),
                                                 Quadratic<double, 3>::minors_constraint(1)));
  }

 private:
  /// R diag(values) Rᵀ. The rotation meets only their differences, so it has no effect on a sphere.
  template <class T>
  static Mat<T, 3> along_axes(const Parameters<T>& p, const Vec<T, 3>& values) {
    const auto r = rotation_matrix(Vec{p.rx, p.ry, p.rz});
    const T first = values[0] - values[1], last = values[2] - values[1];
    return make_symmetric<3>([&](int i, int j) {
      return first * r[i][0] * r[j][0] + last * r[i][2] * r[j][2] +
             (i == j ? 1.0 : 0.0) * values[1];
    });
  }

  template <class T>
  static Mat<T, 3> calibration(const Parameters<T>& p) {
    return along_axes(p, Vec{1.0 / p.a, 1.0 / p.b, 1.0 / p.c});
  }
};

}  // namespace locusfit
