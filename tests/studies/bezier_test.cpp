#include <locusfit/framework/projection/metric.hpp>
#include <locusfit/framework/projection/newton.hpp>

#include "running.hpp"
#include "studies/bezier/chow.hpp"
#include "studies/bezier/scenes.hpp"

namespace locusfit::studies {
namespace {

using testing::Each;
using testing::Lt;

TEST(Bezier, DeCasteljauGivesTheBernsteinSums) {
  Random random(1, 0);
  const auto curve = BezierCurve::random(3, 3, random);
  const auto& c = curve.controls;
  EXPECT_LT(norm(curve.at(0.25) - (1.0 / 64) * (27.0 * c[0] + 27.0 * c[1] + 9.0 * c[2] + c[3])),
            1e-15);

  const auto patch = BezierTriangle::random(2, random);
  const auto& p = patch.controls;
  const double u = 0.2, v = 0.3, w = 0.5;
  const Position sum = u * u * p[0][0] + 2 * u * v * p[1][0] + 2 * u * w * p[1][1] +
                       v * v * p[2][0] + 2 * v * w * p[2][1] + w * w * p[2][2];
  EXPECT_LT(norm(patch.at(u, v, w) - sum), 1e-15);
}

class OfDegree : public testing::TestWithParam<int> {
 protected:
  int degree = GetParam();
  Random random{1, 0};
};
INSTANTIATE_TEST_SUITE_P(Bezier, OfDegree, testing::Values(2, 3, 4));

TEST_P(OfDegree, APlaneCurvesImplicitFormIsExactAndHasItsNormals) {
  const auto curve = BezierCurve::random(2, degree, random);
  const Scene scene = scene_on(implicitized(registry(), curve), curve.sample(25));
  ASSERT_EQ(scene.points.size(), 25);
  EXPECT_THAT(scene.gaps, Each(Lt(1e-11)));
  for (int i = 0; i < 25; ++i) {
    const double t = (i + 0.5) / 25;
    EXPECT_NEAR(dot(scene.normals[i], normalised(curve.at(t + 1e-5) - curve.at(t - 1e-5))), 0,
                1e-7);
  }
}

TEST_P(OfDegree, APatchsPointsAreMovedOntoItsImplicitSurface) {
  const Scene scene = surface_scene(registry(), degree, 50, random);
  EXPECT_GT(std::ranges::max(scene.gaps), 1e-5);
  const auto corrected = scene.correct("sampson", scene.points);
  for (int i = 0; i < 50; ++i) EXPECT_LT(norm(corrected[i] - scene.points.at(i)), 1e-11);
}

TEST_P(OfDegree, TheChowFormIsZeroOnLinesThatMeetTheCurveAndNotOnOthers) {
  const auto curve = BezierCurve::random(3, degree, random);
  const Multinomial chow = chow_form(curve);
  for (const Position& point : curve.sample(20)) {
    Vec<double, 3> direction, shift;
    random.gaussian(direction);
    random.gaussian(shift);
    const auto x = segment<0, 3>(point);
    EXPECT_LT(abs(chow(line_through(x, direction))),
              1e-9 * abs(chow(line_through(x + shift, direction))));
  }
}

TEST_P(OfDegree, TheChowFormHasNoPartThatIsAMultipleOfTheKleinQuadric) {
  // In the inner product that rotations keep, a monomial's squared norm is its powers' factorials.
  const auto inner_product = [](const Multinomial& a, const Multinomial& b) {
    double total = 0;
    for (const auto& [powers, factor] : a.terms) {
      double term = b.terms.contains(powers) ? factor * b.terms.at(powers) : 0;
      for (const int power : powers) term *= std::tgamma(power + 1);
      total += term;
    }
    return total;
  };
  const Multinomial chow = chow_form(BezierCurve::random(3, degree, random));
  Multinomial multiple = klein_quadric();
  for (int k = 2; k < degree; ++k) {
    Position factors;
    random.gaussian(factors);
    multiple = multiple * dot(factors, make_vec<6>(Multinomial::variable));
  }
  EXPECT_LT(square(inner_product(chow, multiple)),
            1e-26 * inner_product(chow, chow) * inner_product(multiple, multiple));
}

TEST_P(OfDegree, AHypersurfaceHasItsPolynomialsDerivatives) {
  const Multinomial chow = chow_form(BezierCurve::random(3, degree, random));
  const Hypersurface surface(chow);
  Position x;
  random.gaussian(x);
  const auto [value, gradient] = surface.value_and_gradient(x);
  const double rounding = 1e-13 * norm(gradient);
  EXPECT_NEAR(value, chow(x), rounding);
  for (int j = 0; j < 6; ++j) {
    EXPECT_NEAR(gradient[j], chow.derivative(j)(x), rounding);
    EXPECT_NEAR(surface.hessian(x)[j][2], chow.derivative(j).derivative(2)(x), rounding);
  }
}

TEST_P(OfDegree, AnExactlyCorrectedLineIsALineThatMeetsTheCurve) {
  const auto curve = BezierCurve::random(3, degree, random);
  const Hypersurface klein(klein_quadric()), chow(chow_form(curve));
  Position noise;
  random.gaussian(noise);
  const Position line = normalised(line_through(segment<0, 3>(curve.at(0.4)), Vec{1.0, 2.0, -1.0}));
  const Position foot =
      newton_foot(Intersection<2>{{&klein, &chow}}, line + 1e-3 * noise, Isotropic{}).point;
  const auto direction = segment<0, 3>(foot), moment = segment<3, 3>(foot);
  EXPECT_NEAR(dot(direction, moment), 0, 1e-13);

  double nearest = infinity;
  for (const Position& x : curve.sample(200'000)) {
    nearest = min(nearest, norm(cross(segment<0, 3>(x), direction) - moment));
  }
  EXPECT_LT(nearest, 1e-5);
}

TEST_P(OfDegree, ImagePointsLieOnTheChowFormOfTheirRays) {
  const Scene scene = image_scene(registry(), degree, 50, random);
  EXPECT_EQ(scene.points.size(), 50);
  EXPECT_THAT(scene.gaps, Each(Lt(1e-10)));
}

}  // namespace
}  // namespace locusfit::studies
