// What a line and a plane share: nᵀx = offset.
#pragma once

#include <locusfit/framework/embedding.hpp>
#include <locusfit/framework/parameters.hpp>

namespace locusfit {

/// `Fields` holds the unit normal and then the offset.
template <int D, template <class> class Fields>
struct Hyperplane : Affine<D> {
  static constexpr int freedom = D;
  template <class T>
  using Parameters = Fields<T>;

  static auto equation(const auto& x, const auto& p) { return dot(normal(p), x) - p.offset; }

  template <class T>
  static Fields<T> constrain(const Fields<T>& p) {
    return from_vec<Fields<T>>((1.0 / norm(normal(p))) * to_vec(p));
  }

  template <class T>
  static Vec<T, D + 1> coefficients(const Fields<T>& p) {
    return join(normal(p), Vec{-p.offset});
  }

  static Fields<double> from_coefficients(const Vec<double, D + 1>& u) {
    const auto n = segment<0, D>(u);
    const double sign = n[largest_entry(n)] < 0 ? -1 : 1;
    return constrain(from_vec<Fields<double>>(sign * join(n, Vec{-u[D]})));
  }

 private:
  static auto normal(const auto& p) { return segment<0, D>(to_vec(p)); }
};

}  // namespace locusfit
