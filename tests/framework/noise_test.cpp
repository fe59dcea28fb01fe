#include "shapes.hpp"

namespace locusfit {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const Parameters<Ellipse> oval{1, 2, 5, 3, 0.4};
const Points<2> points = noisy(arc<Ellipse>(oval, 40, 300), 0.05);

std::vector<double> repeated(const std::vector<double>& entries, std::size_t count) {
  std::vector<double> all;
  for (std::size_t i = 0; i < count; ++i) all.append_range(entries);
  return all;
}

TEST(Noise, AGivenSigmaScalesTheErrorBarsAndIsTested) {
  const auto estimated = fit<Ellipse>(points, Geometric{});
  const auto given = fit<Ellipse>(points, Geometric{}, {.sigma = 0.05});
  EXPECT_NEAR(given.std_errors.a / 0.05, estimated.std_errors.a / estimated.sigma, 1e-9);
  EXPECT_NEAR(given.chi_square, cost_at<Ellipse>(given.parameters, points) / square(0.05), 1e-8);
  EXPECT_TRUE(given.warnings.empty());
  EXPECT_TRUE(std::isnan(estimated.chi_square));
  EXPECT_THAT(fit<Ellipse>(points, {.sigma = 0.02}).warnings, ElementsAre(HasSubstr("too narrow")));
  EXPECT_THAT(fit<Ellipse>(points, {.sigma = 0.12}).warnings, ElementsAre(HasSubstr("too wide")));
}

TEST(Noise, AWeightOfTwoIsAPointTwiceAndOfZeroNone) {
  std::vector<double> weights;
  Points<2> copies;
  for (std::size_t i = 0; i < points.size(); ++i) {
    weights.push_back(static_cast<double>(i % 3));
    copies.insert(copies.end(), i % 3, points[i]);
  }
  const auto weighted = fit<Ellipse>(points, Geometric{}, {.sigma = 0.05, .weights = weights});
  const auto plain = fit<Ellipse>(copies, Geometric{}, {.sigma = 0.05});
  EXPECT_THAT(weighted.parameters, near_to(plain.parameters, 1e-8));
  EXPECT_THAT(weighted.std_errors, near_to(plain.std_errors, 1e-7));
  EXPECT_EQ(weighted.n_inliers, 26);
}

TEST(Noise, WeightsAndRoundCovariancesAgreeInEveryEstimator) {
  std::vector<double> weights, covariances;
  for (std::size_t i = 0; i < points.size(); ++i) {
    weights.push_back(1e6 * static_cast<double>(1 + i % 4));
    covariances.insert(covariances.end(), {1 / weights[i], 0, 1 / weights[i]});
  }
  for_each_estimator<Ellipse>([&](auto estimator) {
    const auto weighted = fit<Ellipse>(points, estimator, {.weights = weights});
    const auto full = fit<Ellipse>(points, estimator, {.covariances = covariances});
    EXPECT_THAT(full.parameters, near_to(weighted.parameters, 1e-8));
    EXPECT_THAT(full.std_errors, near_to(weighted.std_errors, 1e-7));
    EXPECT_NEAR(full.sigma / weighted.sigma, 1, 1e-8);
  });
}

TEST(Noise, ACommonCovarianceIsAChangeOfAxes) {
  auto stretched = points;
  for (auto& [x, y] : stretched) y = 3 * y + x;
  const auto covariances = repeated({1, 1, 10}, points.size());
  const auto expect_alike = [&](auto estimator) {
    const auto plain = fit<Ellipse>(points, estimator);
    const auto full = fit<Ellipse>(stretched, estimator, {.covariances = covariances});
    EXPECT_NEAR(full.parameters.cy, 3 * plain.parameters.cy + plain.parameters.cx, 1e-8);
    EXPECT_NEAR(full.derived.area, 3 * plain.derived.area, 1e-7);
    EXPECT_NEAR(full.derived_std_errors.area, 3 * plain.derived_std_errors.area, 1e-5);
    EXPECT_NEAR(full.sigma, plain.sigma, 1e-9);
  };
  expect_alike(Geometric{}), expect_alike(Sampson{}), expect_alike(Taubin{}), expect_alike(Hyper{});
}

TEST(Noise, WhereOnlyYIsNoisyALineIsTheRegression) {
  Points<2> samples;
  for (int i = 0; i < 30; ++i) samples.push_back({0.1 * i, 1 + 0.2 * i + 0.3 * sin(7.0 * i)});
  double sx = 0, sy = 0, sxx = 0, sxy = 0;
  for (const auto& [x, y] : samples) sx += x, sy += y, sxx += x * x, sxy += x * y;
  const double slope = (30 * sxy - sx * sy) / (30 * sxx - sx * sx),
               intercept = (sy - slope * sx) / 30;

  const auto covariances = repeated({0, 0, 1}, 30);
  const auto expect_regression = [&](auto estimator) {
    const auto line = fit<Line>(samples, estimator, {.covariances = covariances});
    ASSERT_EQ(line.status, Status::ok);
    EXPECT_NEAR(-line.parameters.nx / line.parameters.ny, slope, 1e-8);
    EXPECT_NEAR(line.parameters.offset / line.parameters.ny, intercept, 1e-8);
  };
  expect_regression(Geometric{}), expect_regression(Sampson{}), expect_regression(Taubin{});
}

TEST(Noise, WhereOnlyYIsNoisyACircleLeavesVerticalResiduals) {
  auto samples = arc<Circle>({1, 2, 5}, 40, 120);
  for (std::size_t i = 0; i < samples.size(); ++i)
    samples[i][1] += 0.03 * sin(7.0 * static_cast<double>(i));
  const auto covariances = repeated({0, 0, 1}, samples.size());
  const auto vertical_cost = [&](const Vec<double, 3>& c) {
    double cost = 0;
    for (const auto& [x, y] : samples)
      cost += square(y - c[1] - sqrt(square(c[2]) - square(x - c[0])));
    return cost;
  };

  const auto found = fit<Circle>(samples, Geometric{}, {.covariances = covariances});
  const auto best = to_vec(found.parameters);
  EXPECT_NEAR(square(found.sigma) * 37, vertical_cost(best), 1e-10);
  for (const auto& axis : identity<3>()) {
    EXPECT_NEAR(vertical_cost(best + 1e-6 * axis), vertical_cost(best - 1e-6 * axis), 1e-12);
  }
  for_each_estimator<Circle>([&](auto estimator) {
    const auto other = fit<Circle>(samples, estimator, {.covariances = covariances});
    EXPECT_EQ(other.status, Status::ok);
    EXPECT_NEAR(other.parameters.radius, 5, 2 * other.std_errors.radius);
  });
}

TEST(Noise, WhereOnlyYIsNoisyAPointPastTheSideDoesNotSwampSigma) {
  const Parameters<Ellipse> truth{0, 0, 3, 2, 0};
  const auto covariances = repeated({0, 0, 1}, 100);
  for (unsigned seed = 0; seed < 5; ++seed) {
    const auto exact = arc<Ellipse>(truth, 100, 360);
    auto samples = noisy(exact, 0.02, seed);
    for (std::size_t i = 0; i < samples.size(); ++i) samples[i][0] = exact[i][0];
    for_each_estimator<Ellipse>([&](auto estimator) {
      const auto found = fit<Ellipse>(samples, estimator, {.covariances = covariances});
      EXPECT_EQ(found.status, Status::ok) << seed;
      EXPECT_LT(found.std_errors.b, 0.01) << seed;
      EXPECT_NEAR(found.parameters.b, 2, 4 * found.std_errors.b) << seed;
    });
  }
}

TEST(Noise, ABadWeightOrCovarianceIsRefusedWithItsPoint) {
  for (const double bad : {-1.0, missing, infinity}) {
    auto weights = repeated({1}, points.size());
    weights[17] = bad;
    EXPECT_THAT([&] { fit<Ellipse>(points, {.weights = weights}); }, refuses_with("point 17 "));
  }
  for (const auto& bad :
       {Vec{1.0, 1.1, 1.0}, Vec{-1.0, 0.0, 3.0}, Vec{0.0, 0.0, 0.0}, Vec{1.0, missing, 1.0}}) {
    auto covariances = repeated({1, 0, 1}, points.size());
    std::ranges::copy(bad, &covariances[15]);
    EXPECT_THAT([&] { fit<Ellipse>(points, {.covariances = covariances}); },
                refuses_with("point 5 "));
  }
}

}  // namespace
}  // namespace locusfit
