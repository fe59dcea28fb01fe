#pragma once

#include <map>

#include <locusfit/framework/math/form.hpp>

#include "studies/bezier/bezier.hpp"

namespace locusfit::studies {

/// x₀^p₀ x₁^p₁ …, of numbers or of polynomials.
template <class T>
T power_product(const Vec<T, max_dimension>& x, const Powers& powers) {
  T product = 1.0;
  for (int j = 0; j < max_dimension; ++j) {
    for (int k = 0; k < powers[j]; ++k) product = product * x[j];
  }
  return product;
}

/// A polynomial in up to six variables. Unlike a Form it is made at run time, and of any size.
struct Multinomial {
  std::map<Powers, double> terms;

  Multinomial() = default;
  Multinomial(double constant) : terms{{Powers{}, constant}} {}
  static Multinomial variable(int axis);

  /// At numbers this is its value, and at polynomials a substitution.
  template <class T>
  T operator()(const Vec<T, max_dimension>& x) const {
    T total = 0.0;
    for (const auto& [powers, factor] : terms) total = total + factor * power_product(x, powers);
    return total;
  }

  Multinomial derivative(int axis) const;
};

Multinomial operator+(Multinomial a, const Multinomial& b);
Multinomial operator-(const Multinomial& a, const Multinomial& b);
Multinomial operator*(const Multinomial& a, const Multinomial& b);

}  // namespace locusfit::studies
