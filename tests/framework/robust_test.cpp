#include "shapes.hpp"

namespace locusfit {
namespace {

constexpr Parameters<Circle> unit_circle{0, 0, 1};

/// Over seeded trials with half of 2,000 points astray: each listed parameter's RMSE beside that of
/// the true inliers' fit, and how often its 95% interval holds the truth.
template <Model M>
void expect_as_good_as_the_inliers(const Parameters<M>& shape, const auto& place,
                                   const std::vector<int>& scored, int trials) {
  Clutter<M::dimension> clutter;
  const auto truth = to_vec(shape);
  Values<M> robust_squares{}, oracle_squares{};
  double covered = 0, sigma = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const auto inliers = clutter.on(place, 1000, 0.01);
    const auto robust = fit<M>(clutter.mixed(inliers, clutter.even(1000)), Robust{});
    ASSERT_EQ(robust.status, Status::ok) << robust.message;
    const auto error = to_vec(robust.parameters) - truth;
    const auto oracle = to_vec(fit<M>(inliers).parameters) - truth;
    for (const int i : scored) {
      robust_squares[i] += square(error[i]);
      oracle_squares[i] += square(oracle[i]);
      covered += abs(error[i]) < 1.96 * to_vec(robust.std_errors)[i] ? 1 : 0;
    }
    sigma += robust.sigma / trials;
  }
  for (const int i : scored) EXPECT_LT(sqrt(robust_squares[i] / oracle_squares[i]), 1.2) << i;
  EXPECT_GT(covered / trials / static_cast<double>(scored.size()), 0.92);
  EXPECT_NEAR(sigma, 0.01, 0.0002);
}

TEST(Robust, CircleIsAsGoodAsItsInliers) {
  expect_as_good_as_the_inliers<Circle>(unit_circle, on_arc(360), {0, 1, 2}, 500);
}

TEST(Robust, ArcIgnoresStraysOnTheUnseenSide) {
  expect_as_good_as_the_inliers<Circle>(unit_circle, on_arc(120), {0, 1, 2}, 500);
}

TEST(Robust, EllipseIsAsGoodAsItsInliers) {
  expect_as_good_as_the_inliers<Ellipse>({0, 0, 1, 0.6, 0}, on_ellipse, {0, 1, 2, 3, 4}, 500);
}

TEST(Robust, SphereIsAsGoodAsItsInliers) {
  expect_as_good_as_the_inliers<Sphere>({0, 0, 0, 1}, on_sphere, {0, 1, 2, 3}, 500);
}

TEST(Robust, CylinderIsAsGoodAsItsInliers) {
  expect_as_good_as_the_inliers<Cylinder>({0, 0, 0, 0, 0, 1, 1}, on_cylinder, {0, 1, 3, 4, 6}, 400);
}

/// How many of 100 trials find the unit circle among the strays that `make` gives.
int found_among(std::size_t inliers, const auto& make, const Known& known = {}) {
  Clutter<2> clutter;
  int found = 0;
  for (int trial = 0; trial < 100; ++trial) {
    const auto points = clutter.mixed(clutter.on(on_arc(360), inliers, 0.01), make(clutter));
    const auto circle = fit<Circle>(points, Robust{}, {}, known);
    found +=
        circle.status == Status::ok && norm(to_vec(circle.parameters) - to_vec(unit_circle)) < 0.02
            ? 1
            : 0;
  }
  return found;
}

TEST(Robust, FindsACircleAmongSeventyPerCentOfStrays) {
  EXPECT_GE(found_among(600, [](auto& clutter) { return clutter.even(1400); }), 99);
}

TEST(Robust, WithstandsClumpsWallsAndSentinels) {
  const auto clump = [](auto& clutter) {
    return clutter.on([at = clutter.even(1)[0]](double, double) { return at; }, 1200, 0.01);
  };
  const auto wall = [](auto& clutter) {
    return clutter.on(
        [y = clutter.even(1)[0][1]](double u, double) { return std::array{3 * u - 1.5, y}; }, 1200,
        0.01);
  };
  EXPECT_GE(found_among(800, clump), 99);
  EXPECT_GE(found_among(800, wall), 99);
  EXPECT_EQ(found_among(800, [](auto&) { return Points<2>(600, {-9999, -9999}); }), 100);
}

TEST(Robust, AnArcDoesNotBendToTakeInClumps) {
  Clutter<2> clutter;
  int found = 0;
  for (int trial = 0; trial < 200; ++trial) {
    auto points = clutter.on(on_arc(120), 1000, 0.01);
    for (const auto& at : clutter.even(4)) {
      points = clutter.mixed(points, clutter.on([&](double, double) { return at; }, 250, 0.05));
    }
    found += abs(fit<Circle>(points, Robust{}).parameters.radius - 1) < 0.05 ? 1 : 0;
  }
  EXPECT_GE(found, 188);
}

TEST(Robust, AKnownRadiusPicksItsCircleFromALargerOne) {
  const auto other = [](auto& clutter) {
    return clutter.on(
        [](double u, double) { return std::array{3 + 2 * cos(7 * u), 2 * sin(7 * u)}; }, 900, 0.01);
  };
  EXPECT_EQ(found_among(500, other), 0);
  EXPECT_EQ(found_among(500, other, {.fixed = {{"radius", 1}}}), 100);
  EXPECT_EQ(found_among(500, other, {.bounds = {{"radius", {0.5, 1.2}}}}), 100);
}

TEST(Robust, CostsLittleOnCleanPoints) {
  Clutter<2> clutter;
  for (const std::size_t n : {20, 200, 2000}) {
    double robust = 0, plain = 0;
    for (int trial = 0; trial < 500; ++trial) {
      const auto points = clutter.on(on_arc(360), n, 0.01);
      robust += square(fit<Circle>(points, Robust{}).parameters.radius - 1);
      plain += square(fit<Circle>(points).parameters.radius - 1);
    }
    EXPECT_LT(sqrt(robust / plain), 1.05) << n;
  }
}

TEST(Robust, ManyPointsKeepTheirBandWholeAndTheirErrorBarsHonest) {
  constexpr int trials = 20;
  constexpr std::size_t n = 100'000;
  Clutter<2> clutter;
  const auto unevenly = [](double u, double v) { return on_arc(360)(u * v, 0); };
  for (const std::size_t strays : {0UZ, n}) {
    double squares = 0;
    for (int trial = 0; trial < trials; ++trial) {
      auto points =
          trial % 2 == 0 ? clutter.on(on_arc(230), n, 0.007) : clutter.on(unevenly, n, 0.007);
      points.append_range(clutter.even(strays));
      const auto found = fit<Circle>(points, Robust{});
      ASSERT_EQ(found.status, Status::ok);
      EXPECT_GT(std::ranges::count(std::span(found.inliers).first(n), 1), 0.99 * n);
      squares += square((found.parameters.radius - 1) / found.std_errors.radius);
    }
    EXPECT_LT(squares / trials, 2.3) << strays;  // χ²/dof exceeds that once in 1,000 times.
  }
}

TEST(Robust, ScatterHasNoConsensus) {
  Clutter<2> clutter;
  const auto origin = [](double, double) { return std::array{0.0, 0.0}; };
  for (const std::size_t n : {30, 100, 300, 1000, 10000}) {
    for (const auto& points : {clutter.even(n), clutter.on(origin, n, 1)}) {
      EXPECT_EQ(fit<Circle>(points, Robust{}).status, Status::no_consensus) << n;
      EXPECT_EQ(fit<Ellipse>(points, Robust{}).status, Status::no_consensus) << n;
      EXPECT_EQ(fit<Line>(points, Robust{}).status, Status::no_consensus) << n;
      EXPECT_EQ(fit<Circle>(points, Robust{Taubin{}, {.threshold = 0.03}}).status,
                Status::no_consensus)
          << n;
    }
  }
}

TEST(Robust, AThresholdSaysWhichPointsAreInliers) {
  Clutter<2> clutter;
  const auto points = clutter.mixed(clutter.on(on_arc(360), 500, 0.01), clutter.even(500));
  for (const double threshold : {0.015, 0.1}) {
    const auto circle = fit<Circle>(points, Robust{Geometric{}, {.threshold = threshold}});
    ASSERT_EQ(circle.status, Status::ok);
    EXPECT_DOUBLE_EQ(circle.threshold, threshold);
    EXPECT_NEAR(circle.sigma, 0.01, 0.001);
    const auto distances = project<Circle>(circle.parameters, points).distances;
    for (std::size_t i = 0; i < points.size(); ++i)
      EXPECT_EQ(circle.inliers[i] == 1, abs(distances[i]) <= threshold);
  }
  EXPECT_THAT([&] { fit<Circle>(points, Robust{Taubin{}, {.threshold = 0}}); },
              refuses_with("threshold"));
}

TEST(Robust, IsRepeatableAndLeavesOutWeightsOfZero) {
  Clutter<2> clutter;
  auto points = clutter.mixed(clutter.on(on_arc(200), 300, 0.01), clutter.even(300));
  const auto first = fit<Circle>(points, Robust{});
  std::vector<double> weights(points.size() + 1, 1);
  points.insert(points.begin(), {1, 0});
  weights[0] = 0;
  const auto second = fit<Circle>(points, Robust{}, {.weights = weights});
  EXPECT_THAT(second.parameters, near_to(first.parameters, 1e-12));
  EXPECT_EQ(second.inliers[0], 0);
  EXPECT_EQ(std::vector(second.inliers.begin() + 1, second.inliers.end()), first.inliers);
  points[77][1] = missing;
  EXPECT_THAT([&] { fit<Circle>(points, Robust{}, {.weights = weights}); },
              refuses_with("point 77"));
}

}  // namespace
}  // namespace locusfit
