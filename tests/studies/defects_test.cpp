#include "studies/bezier/defects.hpp"

#include "running.hpp"

namespace locusfit::studies {
namespace {

std::vector<Defects> defects_of(decltype(Family::make) make, const std::string& method, int shapes,
                                const std::vector<double>& sigmas) {
  return measure_defects({{"", make, {method}}}, {shapes, 100, {2, 3, 4}, sigmas, {}},
                         {registry()});
}

TEST(Pythagorean, MediansMatchAnIndependentImplementation) {
  // From 200 curves of each degree, to two digits.
  const std::vector<std::vector<double>> reference{{6.0e-13, 6.0e-10, 5.9e-7, 4.9e-4, 0.11},
                                                   {1.3e-12, 1.3e-9, 1.3e-6, 9.1e-4, 0.12},
                                                   {1.7e-12, 1.7e-9, 1.7e-6, 1.1e-3, 0.11}};
  const int shapes = 4000;
  for (const Defects& results :
       defects_of(plane_curve_scene, "sampson", shapes, {1e-4, 1e-3, 0.01, 0.1, 1})) {
    for (int i = 0; i < 5; ++i) {
      const auto [median, error] = measured(results.median[i]);
      const double expected = reference[results.degree - 2][i],
                   rounding = 0.05 * pow(10, floor(log10(expected)));
      EXPECT_NEAR(median, expected, 3 * error * sqrt(1 + shapes / 200.0) + rounding)
          << "degree " << results.degree << ", sigma " << results.sigmas[i];
      EXPECT_LT(error, 0.05 * median);
      EXPECT_EQ(results.failed[i], 0);
    }
  }
}

TEST(Pythagorean, TheSampsonDefectGrowsAsSigmaCubed) {
  for (const auto make : {plane_curve_scene, surface_scene, line_scene, image_scene}) {
    for (const Defects& results : defects_of(make, "sampson", 40, {1e-5, 1e-4, 1e-3})) {
      EXPECT_NEAR(results.slope(results.median, 0, 1).value, 3, 0.02);
    }
  }
}

TEST(Pythagorean, ExactProjectionHasNoDefect) {
  for (const auto make : {plane_curve_scene, surface_scene, line_scene, image_scene}) {
    for (const Defects& results : defects_of(make, "exact", 20, {1e-3})) {
      EXPECT_LT(results.median[0][0], 1e-17);
      EXPECT_EQ(results.failed[0], 0);
    }
  }
}

TEST(Pythagorean, VerdictsFollowTheNumbers) {
  const Findings findings = findings_of(pythagorean, {{"shapes", "100"}});
  EXPECT_EQ(ruling_on(findings, "linearly"), Ruling::fails);
  EXPECT_EQ(ruling_on(findings, "degree"), Ruling::fails);
  EXPECT_EQ(ruling_on(findings, "control"), Ruling::holds);
}

TEST(Pythagorean, WhatTheSettingsLeaveOutIsUndecided) {
  const Findings findings =
      findings_of(pythagorean, {{"degrees", "3"}, {"sigmas", "0.001"}, {"methods", "sampson"}});
  for (const char* words : {"linearly", "degree", "control"}) {
    EXPECT_EQ(ruling_on(findings, words), Ruling::undecided) << words;
  }
}

TEST(SpaceCurves, ACorrectedLineNeedsTheKleinRelation) {
  const Findings findings = findings_of(space_curves, {{"sigmas", "1e-4"}, {"methods", "sampson"}});
  EXPECT_EQ(ruling_on(findings, "error metric"), Ruling::holds);
  EXPECT_EQ(ruling_on(findings, "its one equation"), Ruling::fails);
  const Table& klein = findings.tables.back();
  ASSERT_EQ(klein.rows.size(), 6);
  for (std::size_t row = 1; row < 6; row += 2) {
    EXPECT_EQ(number_at(klein, row, "equations"), 2);
    EXPECT_LT(number_at(klein, row, "median_distance_over_sigma"), 1e-4);
  }
}

TEST(Singularities, SampsonsCorrectionIsBiasedAndWorstNearACusp) {
  const Findings findings = findings_of(singularities, {{"sigmas", "0.01"}});
  EXPECT_EQ(ruling_on(findings, "On a conic"), Ruling::holds);
  EXPECT_EQ(ruling_on(findings, "cusp"), Ruling::holds);
}

TEST(Singularities, ExactProjectionIsNotBiased) {
  const Findings findings = findings_of(
      singularities, {{"method", "exact"}, {"sigmas", "0.01"}, {"estimators", "taubin"}});
  EXPECT_EQ(ruling_on(findings, "On a conic"), Ruling::fails);
}

}  // namespace
}  // namespace locusfit::studies
