#include "shapes.hpp"

namespace locusfit {
namespace {

TEST(Known, AKnownCentreGivesTheMeanDistance) {
  const auto points = noisy(arc<Circle>({3, -2, 5}, 40, 70), 0.05);
  double mean = 0;
  for (const auto& [x, y] : points) mean += hypot(x - 3, y + 2) / 40;
  const Known centre{.fixed = {{"cx", 3}, {"cy", -2}}};
  const auto circle = fit<Circle>(points, Geometric{}, {}, centre);
  EXPECT_THAT(circle.parameters, near_to<Parameters<Circle>>({3, -2, mean}, 1e-12));
  EXPECT_THAT(circle.std_errors,
              near_to<Parameters<Circle>>({0, 0, circle.sigma / sqrt(40)}, 1e-12));
  EXPECT_EQ(circle.dof, 39);
  EXPECT_THAT(circle.fixed, testing::ElementsAre("cx", "cy"));
  // A point's distance from the centre is too great by σ²/2R on average.
  EXPECT_NEAR(fit<Circle>(points, centre).parameters.radius,
              mean - square(circle.sigma) / (2 * mean), 1e-12);
}

TEST(Known, AKnownRadiusKeepsHonestErrorBarsAndNoBias) {
  const auto exact = arc<Circle>({0, 0, 1}, 50, 90);
  const Known radius{.fixed = {{"radius", 1}}};
  constexpr int trials = 2000;
  double covered = 0, adjusted = 0, geometric = 0;
  for (int trial = 0; trial < trials; ++trial) {
    // Opposite errors cancel the first order.
    for (const double sigma : {0.03, -0.03}) {
      const auto points = noisy(exact, sigma, trial);
      const auto circle = fit<Circle>(points, radius);
      covered += abs(circle.parameters.cx) < 2.01 * circle.std_errors.cx ? 0.5 / trials : 0;
      adjusted += circle.parameters.cy;
      geometric += estimate<Circle>(points, Geometric{}, {}, radius).parameters.cy;
    }
  }
  EXPECT_NEAR(covered, 0.95, 0.02);
  EXPECT_LT(abs(adjusted), 0.1 * abs(geometric));
}

TEST(Known, AKnownRadiusFindsTheRightSideOrSaysThatItCannot) {
  const Known radius{.fixed = {{"radius", 10}}};
  for (unsigned seed = 0; seed < 200; ++seed) {
    const auto circle =
        fit<Circle>(noisy(arc<Circle>({0, 0, 10}, 30, 5 + seed % 20), 0.05, seed), radius);
    if (circle.status == Status::ok) {
      EXPECT_NEAR(circle.parameters.cy, 0, 0.2) << seed;
    } else {
      EXPECT_LT(5 + seed % 20, 17) << circle.message;
    }
  }
  const Points<2> two{{-6, 8}, {6, 8}};
  EXPECT_EQ(fit<Circle>(two, radius).status, Status::ill_determined);
  const auto below =
      fit<Circle>(two, Known{.fixed = radius.fixed, .bounds = {{"cy", {.high = 5}}}});
  EXPECT_EQ(below.status, Status::ok) << below.message;
  EXPECT_THAT(below.parameters, near_to<Parameters<Circle>>({0, 0, 10}, 1e-9));
}

TEST(Known, SemiAxesKeepTheirNames) {
  const auto tall = arc<Ellipse>({1, 2, 5, 3, std::numbers::pi / 2}, 30, 250);
  const Parameters<Ellipse> upright{1, 2, 3, 5, 0};
  EXPECT_THAT(fit<Ellipse>(tall, Known{.fixed = {{"angle", 0}}}).parameters,
              near_to(upright, 1e-9));
  EXPECT_THAT(fit<Ellipse>(tall, Known{.fixed = {{"b", 5}}}).parameters, near_to(upright, 1e-9));
  const auto turned =
      fit<Ellipse>(arc<Ellipse>({1, 2, 5, 3, 0.5}, 30, 250), Known{.bounds = {{"angle", {3, 4}}}});
  EXPECT_THAT(turned.parameters,
              near_to<Parameters<Ellipse>>({1, 2, 5, 3, 0.5 + std::numbers::pi}, 1e-9));

  auto shell = Clutter<3>().on(on_sphere, 50, 0);
  for (auto& x : shell) x = {2 * x[0], 4 * x[1], 3 * x[2]};
  const auto aligned = fit<Ellipsoid>(shell, Known{.fixed = {{"rx", 0}, {"ry", 0}, {"rz", 0}}});
  EXPECT_THAT(aligned.parameters,
              near_to<Parameters<Ellipsoid>>({0, 0, 0, 2, 4, 3, 0, 0, 0}, 1e-9));
}

TEST(Known, ALineThroughTheOriginIsTheScatterMatrixsAxis) {
  const auto points = noisy(Points<2>{{300, 400}, {303, 404}, {306, 408}, {309, 412}}, 0.1);
  Mat<double, 2> scatter{};
  for (const auto& x : points) scatter = scatter + outer(Vec<double, 2>{x}, Vec<double, 2>{x});
  const double angle = atan2(2 * scatter[0][1], scatter[0][0] - scatter[1][1]) / 2;
  const auto line = fit<Line>(points, Geometric{}, {}, {.fixed = {{"offset", 0}}});
  EXPECT_EQ(line.status, Status::ok) << line.message;
  EXPECT_THAT(line.parameters, near_to<Parameters<Line>>({sin(angle), -cos(angle), 0}, 1e-10));
}

TEST(Known, AnUprightCylinderIsTheCircleSeenFromAbove) {
  const auto points = Clutter<3>().on(on_cylinder, 200, 0.02);
  const auto circle = fit<Circle>(PointView(points[0].data(), points.size(), 2, 3, 1));
  const auto cylinder = fit<Cylinder>(points, Known{.fixed = {{"nz", 1}}});
  EXPECT_THAT(cylinder.fixed, testing::ElementsAre("nx", "ny", "nz"));
  EXPECT_EQ(cylinder.dof, circle.dof);
  EXPECT_NEAR(cylinder.parameters.cx, circle.parameters.cx, 1e-9);
  EXPECT_NEAR(cylinder.parameters.radius, circle.parameters.radius, 1e-9);
  EXPECT_NEAR(cylinder.std_errors.radius, circle.std_errors.radius, 1e-9);
}

TEST(Known, RoundedComponentsMakeAWholeUnitVector) {
  const auto points =
      Clutter<3>().on([](double u, double v) { return std::array{u, -u, v}; }, 50, 0.01);
  for (const double rounded : {0.707, 0.7072}) {
    const auto plane = fit<Plane>(points, Known{.fixed = {{"nx", rounded}, {"ny", rounded}}});
    EXPECT_NEAR(plane.parameters.nx, sqrt(0.5), 1e-15);
    EXPECT_EQ(plane.parameters.nz, 0);
  }
}

TEST(Known, BoundsGiveTheLeastCostInTheirBox) {
  for (unsigned seed = 0; seed < 20; ++seed) {
    const auto points = noisy(arc<Circle>({0, 0, 1}, 12, 100), 0.05, seed);
    const Known box{
        .bounds = {{"cx", {-0.02, 0.02}}, {"cy", {-0.05, 0.05}}, {"radius", {0.97, 1.03}}}};
    const auto circle = fit<Circle>(points, Geometric{}, {}, box);
    const double cost = cost_at<Circle>(circle.parameters, points);
    const std::array steps{-1.0, -0.6, -0.2, 0.2, 0.6, 1.0};
    for (const double x : steps) {
      for (const double y : steps) {
        for (const double r : steps)
          ASSERT_LE(cost, cost_at<Circle>({0.02 * x, 0.05 * y, 1 + 0.03 * r}, points) + 1e-14);
      }
    }
    for (const auto& found : {circle, fit<Circle>(points, box)}) {
      EXPECT_THAT(found.parameters.radius, testing::AllOf(testing::Ge(0.97), testing::Le(1.03)));
      EXPECT_LE(found.std_errors.radius, 0.03 + 1e-12);
      EXPECT_GE(found.warnings.size(), found.at_bounds.size());
    }
  }
}

TEST(Known, WhatChangesNothingChangesNothing) {
  const auto points = noisy(arc<Ellipse>(Ellipse::example(), 40, 300), 0.02);
  const auto free = fit<Ellipse>(points);
  for (const Known& known :
       {Known{.bounds = {{"a", {1, 100}}}}, Known{.start = {{"a", 50}, {"cx", -30}}}}) {
    const auto same = fit<Ellipse>(points, known);
    EXPECT_THAT(same.parameters, near_to(free.parameters, 1e-8));
    EXPECT_THAT(same.std_errors, near_to(free.std_errors, 1e-6));
    EXPECT_EQ(same.dof, free.dof);
  }
}

TEST(Known, EveryParameterMayBeFixed) {
  const auto points = arc<Circle>({0, 0, 5}, 10, 360);
  const auto circle = fit<Circle>(points, Known{.fixed = {{"cx", 0}, {"cy", 0}, {"radius", 5.5}}});
  EXPECT_EQ(circle.dof, 10);
  EXPECT_NEAR(circle.max_residual, -0.5, 1e-12);
}

TEST(Known, RefusesWhatCannotBe) {
  const auto registry = builtin_registry();
  const auto fitter = [&](const char* model, const Known& known,
                          const char* estimator = "adjusted") {
    return [=, &registry] { registry.fitter(model, {.estimator = estimator, .known = known}); };
  };
  EXPECT_THAT(fitter("circle", {.fixed = {{"r", 1}}}), refuses_with("choose from cx, cy, radius"));
  EXPECT_THAT(fitter("circle", {.fixed = {{"radius", -1}}}), refuses_with("positive"));
  EXPECT_THAT(fitter("circle", {.bounds = {{"cx", {2, 1}}}}), refuses_with("low to high"));
  EXPECT_THAT(fitter("circle", {.bounds = {{"cx", {1, 2}}}, .start = {{"cx", 3}}}),
              refuses_with("outside"));
  EXPECT_THAT(fitter("circle", {.fixed = {{"radius", 1}}}, "taubin"), refuses_with("can't honour"));
  EXPECT_THAT(fitter("line", {.fixed = {{"nx", 1}, {"ny", 1}}}), refuses_with("unit vector"));
  EXPECT_THAT(fitter("plane", {.fixed = {{"nz", 1}}, .bounds = {{"nx", {0.01, 0.04}}}}),
              refuses_with("'nx' at 0"));
  EXPECT_THAT(fitter("cylinder", {.fixed = {{"cx", 0}, {"cy", 0}, {"cz", 0}}}),
              refuses_with("leave free"));
}

}  // namespace
}  // namespace locusfit
