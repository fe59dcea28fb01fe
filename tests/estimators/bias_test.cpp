#include <locusfit/conformance/scene.hpp>

#include "shapes.hpp"

namespace locusfit {
namespace {

const Parameters<Circle> unit{0, 0, 1};
const Parameters<Ellipse> oval{0, 0, 2, 1, 0.3};

/// The reference figures come from a separate NumPy implementation.
TEST(Bias, TheEllipsesAgreesWithTheReference) {
  const auto expect_bias = [](double degrees, const Parameters<Ellipse>& wanted, double tolerance) {
    const auto points = arc<Ellipse>(oval, 30, degrees);
    EXPECT_THAT(second_order_bias<Ellipse>(Geometric{}, oval, points), near_to(wanted, 6e-4));
    const Design design = design_of<Ellipse>(oval, points);
    const auto geometric =
        measure_error_terms(design, trial_of<Ellipse>(Geometric{}), {1e-3, 10'000});
    const auto adjusted =
        measure_error_terms(design, trial_of<Ellipse>(Adjusted{}), {1e-3, 10'000});
    for (int i = 0; i < 5; ++i) {
      EXPECT_NEAR(geometric[i].bias, to_vec(wanted)[i], 4 * geometric[i].bias_error);
      EXPECT_NEAR(adjusted[i].bias, 0, 4 * adjusted[i].bias_error);
      EXPECT_LT(adjusted[i].bias_error, tolerance);
    }
  };
  expect_bias(180, {1.297, -4.193, 3.653, 4.419, 0}, 0.2);
  expect_bias(360, {0, 0, 1.124, 0.046, 0}, 0.01);
}

template <Model M>
void expect_closed_forms_match_measurement(const PointView& near) {
  const Design design = design_of<M>(M::example(), near);
  const PointView points(design.points.data(), design.size(), M::dimension);
  const auto truth = make_vec<parameter_count<M>>([&](int i) { return design.truth[i]; });
  for_each_estimator<M>([&]<class E>(E estimator) {
    if constexpr (std::same_as<E, Geometric> || AlgebraicFor<E, M>) {
      auto bias = to_vec(second_order_bias<M>(estimator, M::example(), points));
      const auto terms =
          measure_error_terms(design, trial_of<M>(estimator), {1e-4 * design.frame.scale, 20'000});
      double variance = 0;  // A unit vector also shrinks, by half of this.
      for (const ErrorTerms& term : terms)
        variance += has_kind<M>(Kind::coefficient) ? term.variance2 : 0;
      bias = bias - 0.5 * variance * truth;
      for (int i = 0; i < parameter_count<M>; ++i) {
        EXPECT_NEAR(terms[i].bias, bias[i], 4.5 * terms[i].bias_error)
            << M::name << ' ' << design.names[i];
      }
    }
  });
}

TEST(Bias, TheClosedFormsAgreeWithMeasurement) {
  expect_closed_forms_match_measurement<Circle>(arc<Circle>(Circle::example(), 20, 90));
  expect_closed_forms_match_measurement<Ellipse>(arc<Ellipse>(Ellipse::example(), 20, 220));
  expect_closed_forms_match_measurement<Conic>(conformance::Scene<Conic>().points);
}

TEST(Bias, HyperLSHasMoreInTheRadiusThanHyper) {
  const auto points = arc<Circle>(unit, 20, 90);
  const auto tallies =
      simulate(design_of<Circle>(unit, points),
               std::array{trial_of<Circle>(HyperLS{}), trial_of<Circle>(Hyper{})}, {0.05, 400'000});
  EXPECT_NEAR(tallies[0].score(2).bias / square(0.05), 5.9, 0.3);
  EXPECT_NEAR(tallies[1].score(2).bias / square(0.05), 3.8, 0.3);
}

TEST(Bias, TheClosedFormsNeedTruePoints) {
  EXPECT_THAT(
      [] { second_order_bias<Circle>(Hyper{}, unit, noisy(arc<Circle>(unit, 20, 90), 0.01)); },
      refuses_with("must lie on"));
}

TEST(Bias, HyperRenormalizationHasNoneThatLastsUnlessWeightedAtThePoints) {
  const Design design = design_of<Circle>(unit, arc<Circle>(unit, 400, 360));
  const auto bias = [&](bool at_feet) {
    return measure_error_terms(design, trial_of<Circle>(HyperRenormalization{.at_feet = at_feet}),
                               {1e-3, 1000})[2]
        .bias;
  };
  EXPECT_NEAR(bias(true), 0, 0.02);
  EXPECT_NEAR(bias(false), -2, 0.05);
}

TEST(Bias, HyperRenormalizationIsEfficientWhereTaubinIsNot) {
  const Parameters<Ellipse> thin{0, 0, 10, 1, 0.3};
  const Design design = design_of<Ellipse>(thin, arc<Ellipse>(thin, 100, 360));
  const auto tallies = simulate(
      design, std::array{trial_of<Ellipse>(HyperRenormalization{}), trial_of<Ellipse>(Taubin{})},
      {0.01, 10'000});
  for (int i = 0; i < 5; ++i) {
    EXPECT_NEAR(tallies[0].score(i).rmse / (0.01 * design.kcr[i]), 1, 0.03);
    EXPECT_LT(abs(tallies[0].score(i).bias), 4 * tallies[0].score(i).bias_error);
  }
  EXPECT_GT(tallies[1].score(2).rmse / (0.01 * design.kcr[2]), 1.5);
}

template <Model M>
double joint_ratio(const Parameters<M>& shape, const PointView& near, double sigma) {
  const auto tallies =
      simulate(design_of<M>(shape, near),
               std::array{trial_of<M>(Adjusted{}), trial_of<M>(Geometric{})}, {sigma, 4000});
  EXPECT_EQ(tallies[0].statuses[0], 4000);
  std::array<double, 2> squares{};
  for (int i = 0; i < parameter_count<M>; ++i) {
    for (int e = 0; e < 2 && M::kinds[i] != Kind::angle; ++e)
      squares[e] += square(tallies[e].score(i).rmse);
  }
  return sqrt(squares[0] / squares[1]);
}

TEST(Bias, AdjustedStaysSoundOnRoundShapes) {
  for (const double a : {1.0, 1.005, 1.02, 1.05, 1.1, 1.3, 2.0}) {
    for (const double degrees : {270, 360}) {
      const Parameters<Ellipse> ellipse{0, 0, a, 1, 0.3};
      EXPECT_LT(joint_ratio<Ellipse>(ellipse, arc<Ellipse>(ellipse, 50, degrees), 0.05), 1.02)
          << a << ' ' << degrees;
    }
    const auto cloud = noisy(Points<3>(100), 2);
    EXPECT_LT(joint_ratio<Ellipsoid>({0, 0, 0, a, 1, 1, 0.1, 0.2, 0.3}, cloud, 0.03), 1.02) << a;
  }
}

/// Al-Sharadqah, "Further statistical analysis of circle fitting": its two special cases, and
/// (2.11).
TEST(KcrBound, HasThePublishedForms) {
  constexpr int n = 40;
  const Eigen::Matrix3d full = Eigen::Vector3d(2, 2, 1).asDiagonal();
  EXPECT_TRUE(kcr_bound<Circle>(unit, arc<Circle>(unit, n, 360), {.sigma = 3})
                  .isApprox(9 * full / n, 1e-12));

  const double mean_y = 1 / tan(std::numbers::pi / (n - 1) / 2) / n,
               s_yy = (n - 1) / 2.0 - n * square(mean_y);
  Eigen::Matrix3d half;
  half << 2 * s_yy / (n + 1), 0, 0, 0, 1, -mean_y, 0, -mean_y, (n - 1) / (2.0 * n);
  EXPECT_TRUE(kcr_bound<Circle>(unit, arc<Circle>(unit, n, 180)).isApprox(half / s_yy, 1e-12));

  // ζ M⁻ / n is the one matrix with V u = 0 and n M V / ζ = I − uuᵀ.
  const Parameters<Circle> shape{3, -2, 5};
  const Eigen::Vector4d u = Eigen::Vector4d(1, -6, 4, -12).normalized();
  const double zeta = square(u[1]) + square(u[2]) - 4 * u[0] * u[3];
  for (const double degrees : {180, 360}) {
    const auto points = arc<Circle>(shape, n, degrees);
    Eigen::Matrix4d scatter = Eigen::Matrix4d::Zero();
    for (const auto& [x, y] : points) {
      const Eigen::Vector4d xi(x * x + y * y, x, y, 1);
      scatter += xi * xi.transpose();
    }
    const Eigen::Matrix4d bound = coefficient_kcr_bound<Circle>(shape, points);
    EXPECT_LT((bound * u).norm(), 1e-14);
    EXPECT_TRUE(
        (scatter * bound / zeta).isApprox(Eigen::Matrix4d::Identity() - u * u.transpose(), 1e-10));
  }
  EXPECT_TRUE(kcr_bound<Circle>(unit, Points<2>{{1, 0}, {1, 0}, {0, 1}}).hasNaN());
}

}  // namespace
}  // namespace locusfit
