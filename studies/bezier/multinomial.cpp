#include "studies/bezier/multinomial.hpp"

namespace locusfit::studies {

Multinomial Multinomial::variable(int axis) {
  Powers powers{};
  powers[axis] = 1;
  Multinomial result;
  result.terms[powers] = 1;
  return result;
}

Multinomial Multinomial::derivative(int axis) const {
  Multinomial result;
  for (const auto& [powers, factor] : terms) {
    Powers lower = powers;
    if (lower[axis]-- > 0) result.terms[lower] = powers[axis] * factor;
  }
  return result;
}

Multinomial operator+(Multinomial a, const Multinomial& b) {
  for (const auto& [powers, factor] : b.terms) a.terms[powers] += factor;
  return a;
}

Multinomial operator-(const Multinomial& a, const Multinomial& b) { return a + -1.0 * b; }

Multinomial operator*(const Multinomial& a, const Multinomial& b) {
  Multinomial product;
  for (const auto& [left, left_factor] : a.terms) {
    for (const auto& [right, right_factor] : b.terms) {
      Powers powers{};
      for (int j = 0; j < max_dimension; ++j) powers[j] = left[j] + right[j];
      product.terms[powers] += left_factor * right_factor;
    }
  }
  return product;
}

}  // namespace locusfit::studies
