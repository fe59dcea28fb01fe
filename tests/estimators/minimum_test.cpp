// The iterative estimators reach the true minimum.
#include "shapes.hpp"

namespace locusfit {
namespace {

/// The least cost of any circle, by a grid of centres out to far away, refined around the best.
double brute_force(const Points<2>& points, const auto& cost_about) {
  double best = infinity, best_angle = 0, best_reach = 0;
  for (double span = 1.6; span > 1e-7; span /= 8) {
    const double angle = best_angle, reach = best_reach;
    for (int i = -40; i <= 40; ++i) {
      for (int j = -40; j <= 40; ++j) {
        const double a = angle + span * i / 40, r = reach + span * j / 40;
        const double cost = cost_about(points, tan(r) * cos(a), tan(r) * sin(a));
        if (cost < best) best = cost, best_angle = a, best_reach = r;
      }
    }
  }
  return best;
}

double orthogonal_cost(const Points<2>& points, double cx, double cy) {
  double radius = 0, cost = 0;
  for (const auto& [x, y] : points)
    radius += sqrt(square(x - cx) + square(y - cy)) / static_cast<double>(points.size());
  for (const auto& [x, y] : points) cost += square(sqrt(square(x - cx) + square(y - cy)) - radius);
  return cost;
}

double sampson_cost(const Points<2>& points, double cx, double cy) {
  double inverses = 0, cost = 0;
  for (const auto& [x, y] : points) inverses += 1 / (square(x - cx) + square(y - cy));
  const double squared_radius = static_cast<double>(points.size()) / inverses;
  for (const auto& [x, y] : points) {
    const double squared = square(x - cx) + square(y - cy);
    cost += square(squared - squared_radius) / (4 * squared);
  }
  return cost;
}

void expect_lowest(const Points<2>& points) {
  const auto geometric = fit<Circle>(points, Geometric{}).parameters;
  EXPECT_LE(orthogonal_cost(points, geometric.cx, geometric.cy),
            (1 + 1e-7) * brute_force(points, orthogonal_cost));
  const auto sampson = fit<Circle>(points, Sampson{.discount = false}).parameters;
  EXPECT_LE(sampson_cost(points, sampson.cx, sampson.cy),
            (1 + 1e-7) * brute_force(points, sampson_cost));
}

TEST(Minimum, OnShortNearlyStraightArcs) {
  for (unsigned seed = 0; seed < 20; ++seed) {
    SCOPED_TRACE(seed);
    expect_lowest(noisy(arc<Circle>({0, -100, 100}, 15, 1), 0.003, seed));
  }
}

TEST(Minimum, UnderHeavyNoise) {
  for (unsigned seed = 0; seed < 120; ++seed) {
    SCOPED_TRACE(seed);
    expect_lowest(noisy(arc<Circle>({0, 0, 1}, 8 + seed % 20, 90 * (1 + seed % 4)), 0.3, seed));
  }
}

TEST(Minimum, FromASymmetricStart) {
  expect_lowest({{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {0, 0}});
  expect_lowest({{1, 0}, {0, 0.6}, {-1, 0}, {0, -0.6}, {0.1, 0}, {-0.1, 0}, {0, 1}, {0, -1}});
}

TEST(Minimum, AVeryFlatExactArcKeepsItsRadius) {
  for_each_estimator<Circle>([](auto estimator) {
    const auto found = fit<Circle>(arc<Circle>({0, -1, 1}, 30, 0.05), estimator);
    EXPECT_EQ(found.status, Status::ok);
    EXPECT_NEAR(found.parameters.radius, 1, 1e-6);
  });
}

TEST(Minimum, AThinEllipseIsAMinimumOfTheTrueDistances) {
  const Parameters<Ellipse> truth{0, 0, 10, 1, 0.3};
  for (unsigned seed = 0; seed < 20; ++seed) {
    const auto points = noisy(arc<Ellipse>(truth, 60, 360), 0.08, seed);
    const auto best = to_vec(fit<Ellipse>(points, Geometric{}).parameters);
    const auto cost = [&](const Vec<double, 5>& p) {
      return cost_at<Ellipse>(from_vec<Parameters<Ellipse>>(p), points);
    };
    EXPECT_LT(cost(best), cost(to_vec(truth)));
    for (const auto& axis : identity<5>()) {
      EXPECT_GT(min(cost(best + 1e-6 * axis), cost(best - 1e-6 * axis)), cost(best)) << seed;
    }
  }
}

TEST(Minimum, WhereTaubinGivesAHyperbolaTheStartIsDirect) {
  int cases = 0;
  for (unsigned seed = 0; seed < 100; ++seed) {
    const auto points = noisy(arc<Ellipse>({0, 0, 3, 1, 0}, 30, 90), 0.03, seed);
    if (estimate<Ellipse>(points, Taubin{}).status != Status::wrong_shape) continue;
    ++cases;
    EXPECT_LT(fit<Ellipse>(points, Geometric{}).rms, fit<Ellipse>(points, Direct{}).rms) << seed;
  }
  EXPECT_GT(cases, 10);
}

TEST(Sampson, DiscountsOnlyPointsNearASingularity) {
  Points<2> curve;
  for (int i = -100; i <= 100; ++i) {
    const double t = i / 70.0;
    curve.push_back({t * t - 1, t * (t * t - 1)});
  }
  const auto points = noisy(curve, 0.02);
  const auto near_node =
      std::ranges::count_if(points, [](auto p) { return hypot(p[0], p[1]) < 0.1; });
  const auto found = fit<Cubic>(points, Sampson{});
  EXPECT_EQ(found.status, Status::ok);
  EXPECT_GT(found.n_discounted, 0);
  EXPECT_LE(found.n_discounted, near_node);
  EXPECT_EQ(fit<Cubic>(points, Sampson{.discount = false}).n_discounted, 0);
  EXPECT_EQ(
      fit<Ellipse>(noisy(arc<Ellipse>(Ellipse::example(), 100, 360), 0.05), Sampson{}).n_discounted,
      0);
}

}  // namespace
}  // namespace locusfit
