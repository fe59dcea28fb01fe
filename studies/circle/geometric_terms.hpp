// The errors of the geometric circle fit to order σ⁴, after Al-Sharadqah, "Further statistical
// analysis of circle fitting". docs/reproductions.md compares them with simulation.
#pragma once

#include <locusfit/framework/math/ldlt.hpp>
#include <locusfit/framework/parameters.hpp>
#include <locusfit/models/circle.hpp>

namespace locusfit::studies {

/// Of (cx, cy, radius). The fit's bias is σ² `bias`, and its covariance σ² `kcr` + σ⁴
/// `covariance4`, apart from terms of order σ⁴/n².
struct CircleErrorTerms {
  Vec<double, 3> bias;  ///< Theorem 2.2.
  Mat<double, 3> kcr;   ///< C, the inverse of Σ wwᵀ, where w = (u, v, 1) for a unit normal (u, v).
  /// Theorem 3.1 and (3.8): −C / 2R². It is right only for the radius of a full circle.
  Mat<double, 3> published_covariance4;
  /// (CQC − C/2) / R², where Q = Σ (ttᵀ + S[mwᵀ]), m = (u, v, 0) and t = (−v, u, 0).
  Mat<double, 3> covariance4;
};

/// The true points are the circle's nearest to those given. Throws std::invalid_argument unless
/// they determine it.
inline CircleErrorTerms geometric_error_terms(const Parameters<Circle>& circle,
                                              const PointView& points) {
  checked_shape<Circle>(circle);
  if (points.dimension() != 2)
    throw std::invalid_argument("a circle's points have two coordinates");
  const auto sum_over_points = [&](const auto& term) {
    decltype(term(Vec<double, 3>{}, Vec<double, 3>{}, Vec<double, 3>{})) total{};
    for (std::size_t i = 0; i < points.size(); ++i) {
      const auto m = normalised(Vec{points(i, 0) - circle.cx, points(i, 1) - circle.cy, 0.0});
      total = total + term(Vec{m[0], m[1], 1.0}, m, Vec{-m[1], m[0], 0.0});
    }
    return total;
  };

  const Ldlt<double, 3> information(
      sum_over_points([](auto w, auto, auto) { return outer(w, w); }));
  const double rounding = 64 * epsilon * static_cast<double>(points.size());
  if (!std::ranges::all_of(information.pivots, [&](double pivot) { return pivot > rounding; })) {
    throw std::invalid_argument("the points must be finite and give three places on the circle");
  }
  const auto c = information.solve(identity<3>());
  const auto pull = sum_over_points([&](auto w, auto, auto t) { return (1 + dot(t, c * t)) * w; });
  const auto q = sum_over_points(
      [](auto w, auto m, auto t) { return outer(t, t) + 0.5 * (outer(m, w) + outer(w, m)); });

  const double curvature = 1 / circle.radius;
  return {.bias = (curvature / 2) * (c * pull),
          .kcr = c,
          .published_covariance4 = (-square(curvature) / 2) * c,
          .covariance4 = square(curvature) * (congruence(c, q) - 0.5 * c)};
}

}  // namespace locusfit::studies
