#pragma once

#include <locusfit/framework/embedding.hpp>
#include <locusfit/framework/parameters.hpp>
#include <locusfit/models/quadratic.hpp>

namespace locusfit {

/// The zeros of any polynomial. Its coefficients have unit norm, and hold in the fit's frame,
/// because raw ones lose all their digits far from the origin.
template <int D, int Degree>
  requires((D == 2 || D == 3) && Degree >= 2 && Degree <= 6)
struct Polynomial {
  using Basis = Monomials<D, Degree>;
  static constexpr int dimension = D, count = Basis::count, freedom = count - 1;

  static constexpr std::string_view
      name = std::array{"conic",   "quadric",         "cubic",   "cubic-surface",
                        "quartic", "quartic-surface", "quintic", "quintic-surface",
                        "sextic",  "sextic-surface"}[2 * (Degree - 2) + D - 2];
  static constexpr std::string_view description =
      "Unit-norm coefficients, in the frame that the fit gives";

  template <class T>
  using Parameters = Vec<T, count>;
  static constexpr auto kinds = make_vec<count>([](int) { return Kind::coefficient; });

  static std::vector<std::string> parameter_names() {
    std::vector<std::string> names;
    for (const Powers& powers : Basis::powers) {
      std::string& text = names.emplace_back();
      for (int j = 0; j < D; ++j) text.append(powers[j], "xyz"[j]);
      if (text.empty()) text += '1';
    }
    return names;
  }

  /// A level set of a sum of Chebyshev polynomials, a little bent. It is smooth, and has so many
  /// branches that no polynomial of lower degree comes near it.
  static Parameters<double> example() {
    Form sum = 0.4;
    for (int j = 0; j < D; ++j) {
      Form lower = symbols::one, chebyshev = symbols::coordinate(j);
      for (int k = 1; k < Degree; ++k) {
        lower = std::exchange(chebyshev, 2.0 * symbols::coordinate(j) * chebyshev - lower);
      }
      sum = sum + chebyshev;
    }
    return oriented(normalised(make_vec<count>([&](int i) {
      return sum.factor_of(Basis::powers[i]) + 0.15 * sin(1.0 + 2.4 * i) + (i == 0 ? 0.4 : 0);
    })));
  }

  static auto equation(const auto& x, const auto& p) {
    return dot(coefficients(p), Embedding<Basis>::at(x));
  }

  template <class T>
  static Parameters<T> constrain(const Parameters<T>& p) {
    return normalised(p);
  }

  static constexpr auto embedding = Basis::embedding;

  template <class T>
  static Vec<T, count> coefficients(const Parameters<T>& p) {
    return make_vec<count>([&](int i) { return p[i] / Basis::scales[i]; });
  }

  static Parameters<double> from_coefficients(const Vec<double, count>& u) {
    return oriented(normalised(make_vec<count>([&](int i) { return u[i] * Basis::scales[i]; })));
  }

  /// Parabolas and pairs of lines are named only where the coefficients give them within rounding.
  static std::string_view type(const Parameters<double>& p)
    requires(D == 2 && Degree == 2)
  {
    const auto [a, b, c] = Quadratic<double, 2>::from(coefficients(p));
    const Vec top{a[0][0], a[0][1], b[0] / 2}, middle{a[1][0], a[1][1], b[1] / 2};
    const auto minors = cross(top, middle);
    const double determinant = dot(minors, Vec{b[0] / 2, b[1] / 2, c}),
                 rounding = 1e-10 * inner(a, a);
    if (abs(determinant) <= rounding && minors[2] <= rounding) return "line pair";
    if (abs(minors[2]) <= rounding) return "parabola";
    return minors[2] > 0 ? "ellipse" : "hyperbola";
  }
};

using Conic = Polynomial<2, 2>;
using Cubic = Polynomial<2, 3>;
using Quartic = Polynomial<2, 4>;
using Quadric = Polynomial<3, 2>;
using CubicSurface = Polynomial<3, 3>;
using QuarticSurface = Polynomial<3, 4>;

}  // namespace locusfit
