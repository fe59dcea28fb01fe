#include "shapes.hpp"

namespace locusfit {
namespace {

void expect_nearest(const Projections& found, const Points<2>& points, const Points<2>& curve,
                    double spacing) {
  for (std::size_t i = 0; i < points.size(); ++i) {
    const auto [x, y] = points[i];
    double squared = infinity;
    for (const auto& [u, v] : curve) squared = min(squared, square(x - u) + square(y - v));
    ASSERT_LE(abs(found.distances[i]), sqrt(squared) + 1e-9) << x << ' ' << y;
    ASSERT_GE(abs(found.distances[i]), sqrt(squared) - spacing) << x << ' ' << y;
    ASSERT_NEAR(hypot(found.positions[2 * i] - x, found.positions[2 * i + 1] - y),
                abs(found.distances[i]), 1e-9);
  }
}

TEST(Projection, ThinEllipsesAgreeWithBruteForceInsideTheEvolute) {
  for (const double b : {1.0, 0.999, 0.5, 0.05, 0.001}) {
    const Parameters<Ellipse> shape{0, 0, 1, b, 0};
    auto points = noisy(Points<2>(300), 0.6);
    for (std::size_t i = 0; i < 150; ++i) points[i][1] *= b * (i < 50 ? 1e-9 : 1);
    // On the axes, where the nearest point is not unique, and at the evolute's cusp.
    points.insert(points.end(),
                  {{0, 0}, {0.3, 0}, {1 - b * b, 0}, {0, 0.3 * b}, {2, 0}, {1, 0}, {30, 10}});
    SCOPED_TRACE(b);
    expect_nearest(project<Ellipse>(shape, points), points, arc<Ellipse>(shape, 40'000, 360), 1e-4);
  }
}

TEST(Projection, ANodalCubicAgreesWithBruteForceBetweenItsBranches) {
  const Parameters<Cubic> node{1, 0, 0, 0, 1, 0, -1, 0, 0, 0};  // y² = x³ + x².
  Points<2> curve;
  for (int i = -30'000; i <= 30'000; ++i) {
    const double t = i / 15'000.0;
    curve.push_back({t * t - 1, t * (t * t - 1)});
  }
  for (const double spread : {0.003, 0.05, 0.6}) {
    const auto points = noisy(Points<2>(500), spread);
    expect_nearest(project<Cubic>(node, points), points, curve, 5e-4);
  }
}

TEST(Projection, ReachesThinSpikesAndFarCurves) {
  // Nearly cusped cubics, whose gradient all but vanishes along two close branches.
  const auto expect_within = [](const Parameters<Cubic>& cubic, const std::array<double, 2>& x,
                                double known) {
    EXPECT_LE(abs(project<Cubic>(cubic, std::vector{x}).distances[0]), known);
  };
  expect_within({-0.27340966130738015, 0.63365713912963229, -0.48952350848424736,
                 0.12605832111242476, 0.12932397499438877, 0.23748048373557037, -0.1835345027987583,
                 0.3782668028347973, -0.055384378292756775, 0.12345863107321152},
                {-0.4288274646468308, 0.26167490429557977}, 0.01216);
  expect_within(
      {-0.208391410333988, -0.2453434668870289, -0.096282626121172471, -0.012595055971165522,
       0.36528541518439728, 0.70535705030136708, 0.056703044356221692, -0.30825499892775216,
       -0.38080434569994698, 0.11287290004114786},
      {0.5910125696539591, 1.031033733540607}, 0.605);
  // The nearest point of y² = x³ is its cusp, which a descent only creeps towards.
  EXPECT_NEAR(
      abs(project<Cubic>({1, 0, 0, 0, 0, 0, -1, 0, 0, 0}, Points<2>{{-0.3, 0.1}}).distances[0]),
      hypot(0.3, 0.1), 2e-4);
}

TEST(Projection, FindsTheNearestOfFourOvals) {
  const Parameters<Quartic> ovals{8, 0,  0, 0,  8, 0, 0,  0,
                                  0, -8, 0, -8, 0, 0, 2.3};  // T₄(x) + T₄(y) = −0.3.
  Points<2> curve;
  for (int i = -10'000; i <= 10'000; ++i) {
    const double x = i / 10'000.0, rest = -0.3 - cos(4 * acos(x));
    for (int k = 0; k < 4 && abs(rest) <= 1; ++k) {
      const double y = cos((acos(rest) + 2 * std::numbers::pi * k) / 4);
      curve.insert(curve.end(), {{x, y}, {y, x}});
    }
  }
  const auto points = noisy(Points<2>(1000), 0.8);
  expect_nearest(project<Quartic>(ovals, points), points, curve, 2e-4);
}

TEST(Projection, DistancesAreSignedAndTheCentreHasAFoot) {
  const auto found = project<Circle>({1, 2, 5}, Points<2>{{7, 10}, {1, 4}, {1, 2}});
  EXPECT_THAT(found.distances, testing::Pointwise(testing::DoubleNear(1e-12), {5.0, -3.0, -5.0}));
  EXPECT_THAT(found.gradient_norms,
              testing::Pointwise(testing::DoubleNear(1e-12), {4.0, 0.8, 0.0}));
  EXPECT_NEAR(found.positions[0], 4, 1e-12);
  EXPECT_NEAR(hypot(found.positions[4] - 1, found.positions[5] - 2), 5, 1e-12);

  const Points<3> on_axis{{3 + 0.72, -2 - 0.96, 1 + 1.6}};
  EXPECT_NEAR(project<Cylinder>(Cylinder::example(), on_axis).distances[0], -5, 1e-9);
  EXPECT_NEAR(project<Circle3d>(Circle3d::example(), on_axis).distances[0], hypot(5, 2), 1e-9);
}

TEST(Projection, SampsonTakesOneStepAndNoneWhereTheGradientVanishes) {
  const auto found = project<Circle>({0, 0, 1}, Points<2>{{2, 0}, {0, 0}}, SampsonProjection{});
  EXPECT_THAT(found.positions,
              testing::Pointwise(testing::DoubleNear(1e-15), {1.25, 0.0, 0.0, 0.0}));
  EXPECT_NEAR(found.distances[0], 0.75, 1e-15);
}

TEST(Projection, ASingularCovarianceMovesAPointAlongItsOwnLine) {
  const std::vector<double> only_y{0, 0, 4};
  const auto found = project<Circle>({0, 0, 5}, Points<2>{{3, 5}}, {}, {.covariances = only_y});
  EXPECT_THAT(found.positions, testing::Pointwise(testing::DoubleNear(1e-9), {3.0, 4.0}));
  EXPECT_NEAR(found.distances[0], 0.5, 1e-9);
}

TEST(Projection, AShapeWithNoPointsGivesNoFoot) {
  const Points<2> point{{0.3, 0.2}};
  EXPECT_TRUE(std::isnan(project<Conic>({1, 0, 1, 0, 0, 1}, point).positions[0]));
  EXPECT_TRUE(std::isnan(
      project<Quartic>({1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}, point).distances[0]));
  EXPECT_THAT(([&] { project<Circle>({0, 0, -1}, point); }), refuses_with("'radius'"));
  EXPECT_THAT(([&] { project<Line>({0, 0, 1}, point); }), refuses_with("unit vector"));
}

}  // namespace
}  // namespace locusfit
