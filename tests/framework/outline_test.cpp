#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

#include <Eigen/Core>
#include <gmock/gmock.h>

#include <locusfit/framework/outline.hpp>

namespace locusfit {
namespace {

using std::numbers::pi;
using testing::Each;
using testing::IsEmpty;
using testing::IsNan;

const Registry registry = builtin_registry();

/// 200 noisy points of a shape that is given on [0, 1].
template <class Shape>
auto points_on(double sigma, Shape shape) {
  std::mt19937_64 random(1);
  std::normal_distribution<double> noise;
  std::vector<decltype(shape(0.0))> points;
  for (int i = 0; i < 200; ++i) {
    for (double& x : points.emplace_back(shape(i / 199.0))) x += sigma * noise(random);
  }
  return points;
}

auto ellipse_arc(double a, double b, double radians, double sigma, double centre = 0) {
  return points_on(sigma, [=](double t) {
    return std::array{centre + a * std::cos(radians * t), centre + b * std::sin(radians * t)};
  });
}

struct Drawn : Outline {
  Report fit;

  /// Also checks that every vertex is on the shape.
  Drawn(const char* model, const PointView& points, const char* estimator = "geometric")
      : fit(registry.fit(model, estimator, points)) {
    Outline::operator=(outline(registry, fit, points));
    for (const Polyline& line : lines) {
      const PointView vertices(line.vertices[0].data(), line.vertices.size(), points.dimension(), 3,
                               1);
      EXPECT_THAT(registry.project(model, "exact", values_of(fit.parameters), fit.frame, vertices)
                      .distances,
                  Each(testing::DoubleNear(0, 1e-6)));
    }
  }
};

bool is_closed(const Polyline& line) { return line.vertices.front() == line.vertices.back(); }

TEST(Outline, AFullCirclesBandHasTheTextbookWidthFarFromTheOriginToo) {
  for (const double centre : {0.0, 1e6}) {
    const Drawn drawn("circle", ellipse_arc(2, 2, 2 * pi * 0.995, 0.01, centre));
    ASSERT_EQ(drawn.lines.size(), 1);
    const Polyline& line = drawn.lines[0];
    EXPECT_TRUE(is_closed(line));
    EXPECT_NEAR(line.along.back(), 4 * pi, 0.02);
    const double width = 1.972 * drawn.fit.sigma * std::sqrt(3.0 / 200);
    ASSERT_EQ(line.band.size(), 2 * line.vertices.size());
    EXPECT_THAT(line.half_widths, Each(testing::DoubleNear(width, 0.01 * width)));
    EXPECT_NEAR(
        std::hypot(line.band[0][0] - line.band.back()[0], line.band[0][1] - line.band.back()[1]),
        2 * width, 0.02 * width);
  }
}

TEST(Outline, ABandFinerThanTheCentresDigitsIsStillMeasured) {
  const Drawn drawn("circle", ellipse_arc(2, 2, 2 * pi * 0.995, 1e-7, 1e6));
  const double width = 1.972 * drawn.fit.sigma * std::sqrt(3.0 / 200);
  ASSERT_FALSE(drawn.lines.at(0).half_widths.empty());
  EXPECT_THAT(drawn.lines[0].half_widths, Each(testing::DoubleNear(width, 0.01 * width)));
}

TEST(Outline, OutliersDoNotLengthenIt) {
  auto points = points_on(0.001, [](double t) { return std::array{t, 0.0}; });
  Report fit = registry.fit("line", "geometric", points);
  fit.inliers.assign(points.size(), 1);
  points.push_back({50, 5});
  fit.inliers.push_back(0);
  EXPECT_NEAR(outline(registry, fit, points).lines.at(0).along.back(), 1.2, 0.1);
}

TEST(Outline, AnArcsPointsRunInOrderAndItsBandWidensAwayFromThem) {
  const Drawn drawn("circle", ellipse_arc(1, 1, 2, 0.001));
  ASSERT_EQ(drawn.lines.size(), 1);
  std::vector<double> along = positions_along(drawn, ellipse_arc(1, 1, 2, 0));
  if (along.front() > along.back()) std::ranges::reverse(along);
  EXPECT_TRUE(std::ranges::is_sorted(along));
  EXPECT_NEAR(along.back() - along.front(), 2, 0.01);
  EXPECT_GT(drawn.lines[0].half_widths[0], 5 * std::ranges::min(drawn.lines[0].half_widths));
}

TEST(Outline, ANearlyStraightArcIsDrawnOnlyNearItsPoints) {
  const Drawn drawn("circle", ellipse_arc(300, 300, 1.0 / 300, 1e-5));
  ASSERT_EQ(drawn.lines.size(), 1);
  EXPECT_NEAR(drawn.lines[0].along.back(), 1.2, 0.1);
  // As for a parabola fitted to evenly spaced points, whose least variance is 1.8 σ² / n.
  ASSERT_FALSE(drawn.lines[0].half_widths.empty());
  EXPECT_NEAR(std::ranges::min(drawn.lines[0].half_widths) / drawn.fit.sigma,
              1.972 * std::sqrt(1.8 / 200), 0.005);
}

TEST(Outline, AThinEllipseIsFollowedRoundItsTips) {
  const Drawn drawn("ellipse", ellipse_arc(100, 1, 2 * pi, 1e-4));
  ASSERT_EQ(drawn.lines.size(), 1);
  EXPECT_TRUE(is_closed(drawn.lines[0]));
  EXPECT_NEAR(drawn.lines[0].along.back(), 400.1, 0.1);
}

TEST(Outline, AnIdleParameterLeavesTheBandFinite) {
  const auto points = ellipse_arc(1, 1, 2 * pi, 0);
  const Report fit = registry.fit("ellipse", "geometric", points, {.sigma = 0.1});
  ASSERT_TRUE(std::isinf(fit.parameters[4].std_error));
  const std::vector<double> widths = outline(registry, fit, points).lines.at(0).half_widths;
  ASSERT_FALSE(widths.empty());
  EXPECT_THAT(widths, Each(testing::DoubleNear(0.028, 0.005)));
}

TEST(Outline, APolynomialHasAllItsBranchesInTheDatasCoordinates) {
  const Drawn drawn("conic", points_on(0.001, [](double t) {
                      const double u = 4 * std::fmod(t, 0.5) - 1;
                      return std::array{500 + (t < 0.5 ? 1 : -1) * std::cosh(u), std::sinh(u)};
                    }));
  ASSERT_EQ(drawn.lines.size(), 2);
  EXPECT_EQ(drawn.lines[1].along.front(), drawn.lines[0].along.back());
  EXPECT_FALSE(drawn.lines[1].band.empty());
}

TEST(Outline, ACylinderIsRingsAndStraightLinesAboutItsAxis) {
  const Eigen::Vector3d axis(0.6, 0, 0.8), across(0.8, 0, -0.6);
  const Drawn drawn("cylinder", points_on(0.001, [&](double t) -> Eigen::Vector3d {
                      const double turn = std::fmod(100 * t, 3);
                      return 3 * t * axis + std::cos(turn) * across +
                             std::sin(turn) * Eigen::Vector3d::UnitY();
                    }));
  EXPECT_TRUE(drawn.is_surface);
  EXPECT_NEAR(std::abs(axis.dot(Eigen::Vector3d(drawn.axes[0].data()))), 1, 1e-4);
  EXPECT_EQ(std::ranges::count_if(drawn.lines, is_closed), 9);
  EXPECT_EQ(drawn.lines.size(), 9 + 2 * 2 * 9);
}

TEST(Outline, APlaneIsAGridAndACircleInSpaceIsOneLoop) {
  const auto points = points_on(0.001, [](double t) {
    return std::array{std::cos(5 * t), 0.6 * std::sin(5 * t), 0.8 * std::sin(5 * t)};
  });
  EXPECT_EQ(Drawn("plane", points).lines.size(), 2 * 9);
  const Drawn circle("circle3d", points);
  ASSERT_EQ(circle.lines.size(), 1);
  EXPECT_FALSE(circle.is_surface);
  EXPECT_NEAR(circle.lines[0].along.back(), 2 * pi, 0.01);
}

TEST(Outline, WithoutACovarianceThereIsNoBandAndWithoutParametersNoLine) {
  std::vector<std::array<double, 2>> points{{1, 0}, {0, 1}, {-1, 0}};
  const Drawn exact("circle", points);
  ASSERT_EQ(exact.lines.size(), 1);
  EXPECT_THAT(exact.lines[0].band, IsEmpty());

  points.pop_back();
  const Drawn none("circle", points);
  EXPECT_THAT(none.lines, IsEmpty());
  EXPECT_THAT(positions_along(none, points), Each(IsNan()));
}

}  // namespace
}  // namespace locusfit
