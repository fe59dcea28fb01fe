#include "shapes.hpp"

namespace locusfit {
namespace {

using testing::AnyOf;
using testing::HasSubstr;

template <Model M>
void expect_status(const PointView& points, const auto& wanted) {
  for_each_estimator<M>([&](auto estimator) {
    const auto found = fit<M>(points, estimator);
    EXPECT_THAT(found.status, wanted) << M::name << ": " << found.message;
    EXPECT_EQ(found.message.empty(), found.status == Status::ok);
    EXPECT_EQ(is_finite(to_vec(found.parameters)), has_parameters(found.status));
    EXPECT_EQ(estimate<M>(points, estimator).status, found.status);
  });
}

const auto not_ok = testing::Ne(Status::ok);

TEST(Status, TooFewOrRepeatedPointsGiveNoShapeOfAnyModel) {
  const Registry registry = builtin_registry();
  const std::vector<double> repeated(300, 0.1);
  std::vector<double> two_places(300, 0.1);
  std::fill_n(two_places.begin(), 150, 0.7);
  for (const ModelInfo& model : registry.models()) {
    for (const std::string& estimator : registry.estimators_for(model.name)) {
      const auto status = [&](const std::vector<double>& x, std::size_t count) {
        return registry.fit(model.name, estimator, {x.data(), count, model.dimension}).status;
      };
      SCOPED_TRACE(model.name + " " + estimator);
      EXPECT_EQ(status(repeated, 0), Status::too_few_points);
      EXPECT_EQ(status(repeated, 1), Status::too_few_points);
      EXPECT_EQ(status(repeated, 100), Status::degenerate);
      EXPECT_EQ(status(two_places, 100), model.name == "line" ? Status::ok : Status::degenerate);
    }
  }
}

TEST(Status, ExactlyEnoughPointsAreOkWithNoSigma) {
  expect_status<Circle>(arc<Circle>({1, 2, 3}, 3, 100), Status::ok);
  expect_status<Ellipse>(arc<Ellipse>({1, 2, 3, 2, 0.5}, 5, 200), Status::ok);
  expect_status<Circle3d>(arc<Circle3d>(Circle3d::example(), 3, 100), Status::ok);
  const auto three = arc<Circle>({1, 2, 3}, 3, 100);
  for_each_estimator<Circle>([&](auto estimator) {
    EXPECT_THAT(fit<Circle>(three, estimator).parameters,
                near_to(Parameters<Circle>{1, 2, 3}, 1e-12));
  });
  EXPECT_TRUE(std::isnan(fit<Circle>(three).sigma));
  EXPECT_TRUE(std::isnan(fit<Circle>(three).std_errors.radius));
  EXPECT_GT(fit<Circle>(three, {.sigma = 0.01}).std_errors.radius, 0.01);
}

TEST(Status, ALineIsNoCircle) {
  Points<2> line;
  Points<3> line_in_space;
  for (int i = 0; i < 50; ++i) {
    line.push_back({0.1 * i, 1 + 0.03 * i});
    line_in_space.push_back({0.1 * i, 1 + 0.03 * i, -0.07 * i});
  }
  expect_status<Circle>(line, not_ok);
  expect_status<Circle>(noisy(line, 0.01), not_ok);
  expect_status<Ellipse>(noisy(line, 0.01), not_ok);
  expect_status<Conic>(noisy(line, 0.01), not_ok);
  expect_status<Plane>(line_in_space, Status::degenerate);
  expect_status<Plane>(noisy(line_in_space, 0.01), Status::ill_determined);
  expect_status<Circle3d>(line_in_space, not_ok);
  expect_status<Cylinder>(line_in_space, not_ok);
  expect_status<Cylinder>(noisy(line_in_space, 0.01), not_ok);
}

TEST(Status, ARingFixesNoSurface) {
  const auto ring = arc<Circle3d>(Circle3d::example(), 80, 360);
  expect_status<Sphere>(ring, Status::degenerate);
  expect_status<Sphere>(noisy(ring, 0.01), not_ok);
  expect_status<Ellipsoid>(ring, Status::degenerate);
  expect_status<Ellipsoid>(noisy(ring, 0.01), not_ok);
}

TEST(Status, AFormlessCloudIsNoShape) {
  const auto plane = noisy(Points<2>(500), 1);
  const auto space = noisy(Points<3>(500), 1);
  expect_status<Line>(plane, not_ok);
  expect_status<Circle>(plane, not_ok);
  expect_status<Ellipse>(plane, not_ok);
  expect_status<Conic>(plane, not_ok);
  expect_status<Sphere>(space, not_ok);
  expect_status<Cylinder>(space, not_ok);
  expect_status<Circle3d>(space, not_ok);
}

TEST(Status, AConicFixesNoCubic) {
  const auto oval = arc<Ellipse>(Ellipse::example(), 200, 360);
  expect_status<Cubic>(oval, Status::degenerate);
  expect_status<Cubic>(noisy(oval, 0.01), AnyOf(Status::ill_determined, Status::not_converged));
}

TEST(Status, AHyperbolaIsNoEllipse) {
  Points<2> branch;
  for (int i = -20; i <= 20; ++i) branch.push_back({cosh(0.08 * i), sinh(0.08 * i)});
  EXPECT_EQ(fit<Ellipse>(branch, Taubin{}).status, Status::wrong_shape);
  EXPECT_THAT(fit<Ellipse>(branch).status, not_ok);
  EXPECT_THAT(fit<Ellipse>(noisy(branch, 0.01), Sampson{}).status, not_ok);
  EXPECT_EQ(fit<Conic>(branch).type, "hyperbola");
}

TEST(Status, AnUncertainRadiusIsNamedAndLeftUnadjusted) {
  const auto points = noisy(arc<Circle>({0, 0, 100}, 30, 3), 0.05);
  const auto found = fit<Circle>(points);
  EXPECT_EQ(found.status, Status::ill_determined);
  EXPECT_THAT(found.message, HasSubstr("'radius'"));
  EXPECT_THAT(found.warnings, testing::ElementsAre(HasSubstr("geometric fit")));
  EXPECT_NEAR(found.parameters.radius / fit<Circle>(points, Geometric{}).parameters.radius, 1,
              1e-6);
}

TEST(Status, AFitThatHalvesTheRadiusIsNotOk) {
  const auto points = noisy(arc<Circle>({0, 0, 100}, 2000, 10), 0.15);
  EXPECT_EQ(fit<Circle>(points).status, Status::ok);
  EXPECT_LT(fit<Circle>(points, Kasa{}).parameters.radius, 60);
  EXPECT_EQ(fit<Circle>(points, Kasa{}).status, Status::ill_determined);
}

TEST(Status, KnowingTheAxisOfAnArcDoesNotStopNoiseFromCurlingIt) {
  const auto points = noisy(arc<Circle>({0, 0, 1}, 5000, 30), 0.08);
  EXPECT_EQ(fit<Circle>(points, Known{.fixed = {{"cx", 0}}}).status, Status::ill_determined);
  const auto centred = fit<Circle>(points, Known{.fixed = {{"cx", 0}, {"cy", 0}}});
  EXPECT_EQ(centred.status, Status::ok);
  EXPECT_NEAR(centred.parameters.radius, 1, 4 * centred.std_errors.radius);
}

TEST(Status, ATipThatNoiseHasSharpenedIsNotOk) {
  for (unsigned seed = 0; seed < 300; ++seed) {
    const auto found = fit<Ellipse>(noisy(arc<Ellipse>({0, 0, 1, 0.18, 0}, 70, 60), 0.007, seed));
    if (found.status == Status::ok) {
      EXPECT_NEAR(found.parameters.a, 1, 10 * found.std_errors.a) << seed;
    }
  }
}

TEST(Status, AStoppedSolverSaysSo) {
  const auto found =
      fit<Ellipse>(noisy(arc<Ellipse>(Ellipse::example(), 50, 300), 0.2), Geometric{1});
  EXPECT_EQ(found.status, Status::not_converged);
  EXPECT_NEAR(found.parameters.a, 5, 0.5);
}

TEST(Status, EstimateAgreesWithFit) {
  std::mt19937_64 random(1);
  const auto between = [&](double low, double high) {
    return low * pow(high / low, std::uniform_real_distribution<double>()(random));
  };
  for (unsigned seed = 0; seed < 3000; ++seed) {
    const Parameters<Ellipse> shape{0, 0, between(1, 8), 1, 0.3};
    const auto exact =
        arc<Ellipse>(shape, static_cast<std::size_t>(between(6, 200)), between(10, 360));
    const auto points = noisy(exact, between(1e-4, 0.3), seed);
    ASSERT_EQ(estimate<Ellipse>(points, Taubin{}).status, fit<Ellipse>(points, Taubin{}).status)
        << seed;
    ASSERT_EQ(estimate<Circle>(points, Kasa{}).status, fit<Circle>(points, Kasa{}).status) << seed;
  }
}

TEST(Status, ASizeThatOverflowsIsNoFit) {
  const Points<2> flat{{-8e307, 0}, {-4e307, 3e306}, {0, 4e306}, {4e307, 3e306}, {8e307, 0}};
  EXPECT_EQ(fit<Circle>(flat).status, Status::degenerate);
}

}  // namespace
}  // namespace locusfit
