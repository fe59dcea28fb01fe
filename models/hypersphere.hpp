// What a circle and a sphere share: A‖x‖² + bᵀx + C = 0, with the coefficients u = (A, b, C).
#pragma once

#include <locusfit/framework/model.hpp>
#include <locusfit/framework/projection/foot.hpp>

namespace locusfit {

template <class T>
struct Diameter {
  BOOST_HANA_DEFINE_STRUCT(Diameter, (T, diameter));
};

/// `Fields` holds the centre's coordinates and then the radius.
template <int D, template <class> class Fields>
struct Hypersphere {
  static constexpr int dimension = D, A = 0, C = D + 1;
  template <class T>
  using Parameters = Fields<T>;
  using Coefficients = Vec<double, D + 2>;

  static auto equation(const auto& x, const auto& p) {
    return squared_norm(x - segment<0, D>(to_vec(p))) - square(p.radius);
  }

  template <class T>
  static Diameter<T> derived(const Fields<T>& p) {
    return {2.0 * p.radius};
  }

  static constexpr auto embedding = [] {
    std::array<Form, D + 2> forms;
    for (int j = 0; j < D; ++j) {
      forms[1 + j] = symbols::coordinate(j);
      forms[A] = forms[A] + forms[1 + j] * forms[1 + j];
    }
    forms[C] = symbols::one;
    return forms;
  }();

  template <class T>
  static Vec<T, D + 2> coefficients(const Fields<T>& p) {
    const auto centre = segment<0, D>(to_vec(p));
    return join(Vec{T(1.0)}, -2.0 * centre, Vec{squared_norm(centre) - square(p.radius)});
  }

  static Fields<double> from_coefficients(const Coefficients& u) {
    const double half = 0.5 / u[A];
    return from_vec<Fields<double>>(
        join(-half * segment<1, D>(u), Vec{abs(half) * sqrt(discriminant(u))}));
  }

  static bool is_shape(const Coefficients& u) { return discriminant(u) > 0; }

  /// A² = 1.
  static Mat<double, D + 2> kasa_constraint() {
    Mat<double, D + 2> n{};
    n[A][A] = 1;
    return n;
  }

  /// ‖b‖² − 4AC = 1.
  static Mat<double, D + 2> pratt_constraint() {
    auto n = identity<D + 2>();
    n[A][A] = n[C][C] = 0;
    n[A][C] = n[C][A] = -2;
    return n;
  }

  /// d = 2P / (the gradient's length at the point + that on the shape), which holds up to a line.
  template <class T>
  static Foot<T, D> foot(const Coefficients& u, const Vec<T, D>& x) {
    const auto b = segment<1, D>(u);
    auto gradient = (2 * u[A]) * x + b;
    const T twice_p = 2 * u[C] + dot(gradient + b, x);
    gradient[0] += 1e-150;  // Picks a direction for the centre itself.
    const double on_shape = sqrt(discriminant(u));
    const T squared = squared_norm(gradient), at_point = sqrt(squared);
    const T step = twice_p / (squared + on_shape * at_point);
    return {x - step * gradient, {step * at_point}, {Vec{T(1 / on_shape)}}};
  }

 private:
  static double discriminant(const Coefficients& u) {
    return squared_norm(segment<1, D>(u)) - 4 * u[A] * u[C];
  }
};

}  // namespace locusfit
