#include <locusfit/framework/random.hpp>

#include "shapes.hpp"

namespace locusfit {
namespace {

const Parameters<Circle> unit{0, 0, 1};

template <Model M>
Tally tally_of(const Parameters<M>& shape, const PointView& near, const Plan& plan,
               const auto& estimator) {
  return simulate(design_of<M>(shape, near), std::array{trial_of<M>(estimator)}, plan)[0];
}

TEST(Simulation, TheNoiseIsStandardNormalAndIndependent) {
  std::vector<double> a(1'000'000), b(a.size());
  Random(1, 0).gaussian(a);
  Random(1, 1).gaussian(b);
  Moments values, fourth, across, along, tail;
  for (std::size_t i = 1; i < a.size(); ++i) {
    values.add(a[i]), fourth.add(square(square(a[i]))), tail.add(abs(a[i]) > 3.5 ? 1 : 0);
    across.add(a[i] * b[i]), along.add(a[i] * a[i - 1]);
  }
  EXPECT_NEAR(values.variance(), 1, 0.005);
  EXPECT_NEAR(fourth.mean(), 3, 4 * fourth.error_of_mean());
  EXPECT_NEAR(tail.mean(), std::erfc(3.5 / sqrt(2.0)), 4 * tail.error_of_mean());
  for (const Moments& zero : {values, across, along}) EXPECT_NEAR(zero.mean(), 0, 0.004);
}

TEST(Simulation, ResultsDependOnTheSeedAloneAndRangesMerge) {
  const auto points = arc<Circle>(unit, 20, 90);
  const auto run = [&](int threads, std::uint64_t seed, std::uint64_t first, std::uint64_t trials) {
    set_threads(threads);
    return tally_of<Circle>(unit, points, {0.05, trials, seed, first}, Adjusted{});
  };
  const Tally whole = run(1, 7, 0, 20'000);
  EXPECT_EQ(run(2, 7, 0, 20'000).score(2).rmse, whole.score(2).rmse);
  EXPECT_NE(run(0, 8, 0, 20'000).score(2).rmse, whole.score(2).rmse);

  Tally parts;
  parts += run(0, 7, 777, 19'223);
  parts += run(0, 7, 0, 777);
  EXPECT_EQ(parts.statuses, whole.statuses);
  EXPECT_NEAR(parts.score(2).bias, whole.score(2).bias, 1e-14);
  EXPECT_NEAR(parts.score(2).rmse_error, whole.score(2).rmse_error, 1e-14);
  EXPECT_EQ(parts.score(2).coverage, whole.score(2).coverage);
}

TEST(Simulation, ScoresAKnownDistributionAndCountsFailures) {
  // Its error is one coordinate's noise plus 0.1, and it fails where another's is positive.
  const Trial toy = [](const Design& design, const PointView& points, double* errors,
                       double* std_errors) {
    std::fill_n(errors, 3, points(0, 0) - design.points[0] + 0.1);
    std::fill_n(std_errors, 3, 0.0);
    return points(0, 1) > design.points[1] ? Status::degenerate : Status::ill_determined;
  };
  const auto tallies = simulate(design_of<Circle>(unit, arc<Circle>(unit, 5, 360)),
                                std::array{toy, toy}, {0.2, 200'000});
  const Score score = tallies[0].score(0);
  EXPECT_NEAR(static_cast<double>(tallies[0].failed()), 100'000, 1000);
  EXPECT_NEAR(score.bias, 0.1, 0.003);
  EXPECT_NEAR(score.variance, 0.04, 0.001);
  EXPECT_NEAR(score.rmse, sqrt(0.05), 0.002);
  EXPECT_NEAR(score.rmse_error, sqrt((2 * 0.0016 + 4 * 0.04 * 0.01) / 1e5) / (2 * sqrt(0.05)),
              2e-5);
  EXPECT_EQ(score.coverage, 0);
  EXPECT_EQ(tallies[1].score(0).rmse, score.rmse);
}

template <Model M>
void expect_efficient(const Parameters<M>& shape, const PointView& near,
                      std::initializer_list<int> parameters) {
  const Design design = design_of<M>(shape, near);
  const Tally tally = simulate(design, std::array{trial_of<M>(Geometric{})}, {1e-3, 3000})[0];
  for (const int i : parameters) {
    EXPECT_NEAR(tally.score(i).rmse / (1e-3 * design.kcr[i]), 1, 0.05)
        << M::name << ' ' << design.names[i];
  }
}

TEST(Simulation, EstimatesAreAlignedWhereTheirFormFlips) {
  const auto plane = noisy(Points<2>(40), 1);
  const auto space = noisy(Points<3>(60), 1);
  const double s = sqrt(0.5);
  expect_efficient<Ellipse>({0, 0, 2, 1, std::numbers::pi / 2}, plane, {0, 1, 2, 3, 4});
  expect_efficient<Line>({s, -s, 0.5}, plane, {0, 1, 2});
  expect_efficient<Conic>({1, 0, -1, 0, 0.3, -0.5}, plane, {0, 1, 2, 3, 4, 5});
  expect_efficient<Cylinder>({5, -5, 0, s, -s, 0, 1}, space, {0, 1, 2, 3, 4, 5, 6});
  expect_efficient<Ellipsoid>({0, 0, 0, 2, 1.5, 1, 0, 0, std::numbers::pi / 2}, space,
                              {3, 4, 5, 8});
}

TEST(Simulation, TheDefectIsZeroForExactProjectionAndCubicForSampsons) {
  const Design design = design_of<Circle>(unit, arc<Circle>(unit, 50, 360));
  const auto defect = [&](auto method, double sigma) {
    return measure_defect(
        design, [&](const PointView& points) { return project<Circle>(unit, points, method); },
        {sigma, 4000});
  };
  EXPECT_LT(defect(ExactProjection{}, 0.01).largest, 1e-16);
  // On a unit circle, D = d³ to leading order.
  for (const double sigma : {1e-4, 1e-3}) {
    const Defect sampson = defect(SampsonProjection{}, sigma);
    EXPECT_NEAR(sampson.median / pow(0.67449 * sigma, 3), 1, 0.03);
    EXPECT_NEAR(sampson.mean / pow(sigma, 3), sqrt(8 / std::numbers::pi), 0.03);
    EXPECT_EQ(sampson.failed, 0);
  }
}

TEST(Simulation, ComparisonSaysWhatMatters) {
  const Registry registry = builtin_registry();
  const auto points = noisy(arc<Circle>(unit, 100, 90), 0.05);
  const Comparison comparison = compare(registry, "circle", points, {.trials = 2000});
  EXPECT_EQ(comparison.best, "adjusted");
  EXPECT_THAT(comparison.conclusion, testing::HasSubstr("Worse by enough to matter: kasa"));
  EXPECT_FALSE(compare(registry, "circle", arc<Circle>(unit, 10, 90), {}).design);
  EXPECT_FALSE(compare(registry, "circle", Points<2>(10), {}).design);
}

}  // namespace
}  // namespace locusfit
