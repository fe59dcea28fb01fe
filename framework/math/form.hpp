// Polynomials as compile-time values, in which a model writes its embedding.
#pragma once

#include <array>
#include <utility>

#include <locusfit/framework/points.hpp>

namespace locusfit {

/// A monomial: the power of each coordinate.
using Powers = std::array<int, max_dimension>;

struct Term {
  double factor = 0;
  Powers powers{};
};

/// A polynomial of a few terms.
struct Form {
  std::array<Term, 12> terms{};
  int size = 0;

  constexpr Form() = default;
  constexpr Form(const Term& term) { add(term); }
  constexpr Form(double constant) : Form(Term{constant, {}}) {}

  constexpr const Term* begin() const { return terms.data(); }
  constexpr const Term* end() const { return terms.data() + size; }

  constexpr void add(const Term& term) {
    int i = 0;
    while (i < size && terms[i].powers != term.powers) ++i;
    if (i == size) terms.at(size++).powers = term.powers;
    terms[i].factor += term.factor;
    if (terms[i].factor == 0) std::swap(terms[i], terms[--size]);
  }

  constexpr double factor_of(const Powers& powers) const {
    for (const Term& term : *this) {
      if (term.powers == powers) return term.factor;
    }
    return 0;
  }

  constexpr int degree() const {
    int highest = 0;
    for (const Term& term : *this) {
      int total = 0;
      for (const int power : term.powers) total += power;
      highest = total > highest ? total : highest;
    }
    return highest;
  }

  constexpr Form derivative(int axis) const {
    Form result;
    for (Term term : *this) {
      term.factor *= term.powers[axis]--;
      if (term.factor != 0) result.add(term);
    }
    return result;
  }

  friend constexpr Form operator+(Form a, const Form& b) {
    for (const Term& term : b) a.add(term);
    return a;
  }

  friend constexpr Form operator*(const Form& a, const Form& b) {
    Form product;
    for (const Term& left : a) {
      for (Term right : b) {
        right.factor *= left.factor;
        for (int j = 0; j < max_dimension; ++j) right.powers[j] += left.powers[j];
        product.add(right);
      }
    }
    return product;
  }

  friend constexpr Form operator-(const Form& a, const Form& b) { return a + -1.0 * b; }
};

namespace symbols {

constexpr Form coordinate(int axis) {
  Term term{.factor = 1};
  term.powers[axis] = 1;
  return term;
}

inline constexpr Form x = coordinate(0), y = coordinate(1), z = coordinate(2), one = 1.0;

}  // namespace symbols
}  // namespace locusfit
