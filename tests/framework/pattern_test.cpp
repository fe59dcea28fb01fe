#include "shapes.hpp"

namespace locusfit {
namespace {

/// The share of 95% intervals that hold the unit circle's parameters.
double coverage(int trials, const auto& draw) {
  double covered = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const auto circle = fit<Circle>(draw(trial));
    const auto error = to_vec(circle.parameters) - Vec{0.0, 0.0, 1.0};
    for (int i = 0; i < 3; ++i)
      covered += abs(error[i]) < 1.972 * to_vec(circle.std_errors)[i] ? 1 : 0;
  }
  return covered / (3 * trials);
}

Points<2> with_correlated_noise(Points<2> points, double correlation, unsigned seed) {
  const auto shocks = noisy(Points<2>(points.size()), 0.01, seed);
  Vec<double, 2> error{shocks[0]};
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (i > 0)
      error = correlation * error + sqrt(1 - square(correlation)) * Vec<double, 2>{shocks[i]};
    points[i] = Vec<double, 2>{points[i]} + error;
  }
  return points;
}

TEST(Pattern, CorrelatedErrorsWidenTheErrorBars) {
  for (const double degrees : {120.0, 360.0}) {
    const auto exact = arc<Circle>({0, 0, 1}, 200, degrees);
    EXPECT_GT(coverage(2000, [&](int seed) { return with_correlated_noise(exact, 0.8, seed); }),
              0.88);
    EXPECT_NEAR(coverage(2000, [&](int seed) { return with_correlated_noise(exact, 0, seed); }),
                0.95, 0.02);
  }
  const auto circle =
      fit<Circle>(with_correlated_noise(arc<Circle>({0, 0, 1}, 100'000, 360), 0.8, 1));
  EXPECT_NEAR(circle.correlation, 0.8, 0.01);
  EXPECT_NEAR(circle.widening, 3, 0.1);  // √((1 + 0.8) / (1 − 0.8))
  EXPECT_THAT(circle.warnings, testing::Contains(testing::HasSubstr("correlated")));
}

TEST(Pattern, FormErrorShowsUnderWhiteNoise) {
  auto points = arc<Circle>({0, 0, 1}, 20'000, 360);
  for (auto& x : points) x = (1 + 0.002 * cos(3 * atan2(x[1], x[0]))) * Vec<double, 2>{x};
  EXPECT_GT(fit<Circle>(noisy(points, 0.01)).widening, 3);
}

TEST(Pattern, SortingByACoordinateIsNoCorrelation) {
  for (const std::size_t n : {2000, 200'000}) {
    auto points = Clutter<2>().on(on_arc(360), n, 0.02);
    std::ranges::sort(points);
    EXPECT_EQ(fit<Circle>(points).widening, 1) << n;
  }
}

TEST(Pattern, TheLeanOfNoiseAboutABendIsNoCorrelation) {
  EXPECT_EQ(fit<Circle>(Clutter<2>().on(on_arc(360), 500'000, 0.05)).widening, 1);
  EXPECT_EQ(fit<Ellipse>(noisy(arc<Ellipse>({0, 0, 2, 1, 0}, 500'000, 360), 0.04)).widening, 1);
}

TEST(Pattern, ExtremesAreThoseOfTheProjection) {
  for (const std::size_t n : {13, 100, 50'001}) {
    const auto points = noisy(arc<Ellipse>(Ellipse::example(), n, 300), 0.03);
    const auto ellipse = fit<Ellipse>(points);
    const auto [least, most] =
        std::ranges::minmax(project<Ellipse>(ellipse.parameters, points).distances);
    EXPECT_NEAR(ellipse.min_residual, least, 1e-9);
    EXPECT_NEAR(ellipse.max_residual, most, 1e-9);
  }
}

TEST(Pattern, TheArcIsAFullTurnLessTheWidestGap) {
  for (const double degrees : {3.0, 90.0, 181.0, 330.0}) {
    EXPECT_NEAR(fit<Circle>(arc<Circle>({3, 4, 5}, 500, degrees)).arc_degrees, degrees, 1e-5);
    EXPECT_NEAR(fit<Circle3d>(arc<Circle3d>(Circle3d::example(), 30, degrees)).arc_degrees, degrees,
                1e-5);
  }
  EXPECT_NEAR(fit<Ellipse>(arc<Ellipse>(Ellipse::example(), 50, 200)).arc_degrees, 200, 1e-6);
  EXPECT_NEAR(fit<Circle>(arc<Circle>({3, 4, 5}, 8, 360)).arc_degrees, 315, 1e-9);
  // Most of these points lie at one end.
  auto lopsided = arc<Circle>({0, 0, 1}, 100, 300);
  lopsided.insert(lopsided.end(), 200, lopsided[1]);
  EXPECT_NEAR(fit<Circle>(lopsided).arc_degrees, 300, 1e-6);
  EXPECT_TRUE(std::isnan(fit<Sphere>(Clutter<3>().on(on_sphere, 20, 0)).arc_degrees));
}

}  // namespace
}  // namespace locusfit
