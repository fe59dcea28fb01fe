#include <Eigen/Geometry>

#include "shapes.hpp"

namespace locusfit {
namespace {

constexpr double pi = std::numbers::pi;

TEST(Ellipse, TheAngleIsTheMajorAxissInAHalfOpenRange) {
  const auto fitted = [](const Parameters<Ellipse>& shape) {
    return fit<Ellipse>(arc<Ellipse>(shape, 20, 300)).parameters;
  };
  EXPECT_THAT(fitted({1, 2, 3, 5, 0.25}),
              near_to(Parameters<Ellipse>{1, 2, 5, 3, 0.25 - pi / 2}, 1e-12));
  EXPECT_THAT(fitted({1, 2, 5, 3, -pi / 2}),
              near_to(Parameters<Ellipse>{1, 2, 5, 3, pi / 2}, 1e-12));
  EXPECT_THAT(fitted({1, 2, 5, 3, 2}), near_to(Parameters<Ellipse>{1, 2, 5, 3, 2 - pi}, 1e-12));
}

TEST(Ellipse, ARoundOneIsOkThoughItsAngleIsUnknown) {
  const auto points = arc<Circle>({1, 2, 3}, 40, 360);
  const auto found = fit<Ellipse>(noisy(points, 0.01));
  EXPECT_EQ(found.status, Status::ok);
  EXPECT_GT(found.std_errors.angle, 0.1);
  const auto bound = kcr_bound<Ellipse>({1, 2, 3, 3, 0}, points);
  EXPECT_EQ(bound(4, 4), infinity);
  EXPECT_NEAR(bound(2, 2), 3.0 / 40, 1e-12);
}

TEST(Ellipse, AnExactCircleIsOkHoweverItsAxesRound) {
  for (std::size_t n = 8; n < 60; ++n) {
    for_each_estimator<Ellipse>([&](auto estimator) {
      const auto found = fit<Ellipse>(arc<Circle>({1, 2, 3}, n, 360), estimator);
      EXPECT_EQ(found.status, Status::ok) << n;
      EXPECT_LT(found.std_errors.a, 1e-12) << n;
    });
  }
}

TEST(Ellipsoid, AnExactSphereIsOkHoweverItsAxesRound) {
  for (unsigned seed = 0; seed < 50; ++seed) {
    auto points = noisy(Points<3>(30), 1, seed);
    for (auto& x : points) x = normalised(Vec<double, 3>{x});
    EXPECT_EQ(fit<Ellipsoid>(points).status, Status::ok) << seed;
  }
}

TEST(Ellipsoid, HasTheSmallestRotationAndASymmetricCalibration) {
  const Eigen::Matrix3d turn =
      Eigen::AngleAxisd(2.5, Eigen::Vector3d(1, -2, 2) / 3).toRotationMatrix();
  const Eigen::Vector3d centre(10, 20, 30);
  std::vector<Eigen::Vector3d> points;
  for (const auto& x : noisy(Points<3>(40), 1)) {
    points.emplace_back(centre + turn * Eigen::Vector3d(x.data()).normalized().cwiseProduct(
                                            Eigen::Vector3d(2, 5, 3)));
  }
  const auto found = fit<Ellipsoid>(points);
  const auto& p = found.parameters;
  EXPECT_THAT((Vec{p.a, p.b, p.c}), near_to(Vec{5.0, 3.0, 2.0}, 1e-10));

  const Eigen::Vector3d r(p.rx, p.ry, p.rz);
  const Eigen::Matrix3d axes = Eigen::AngleAxisd(r.norm(), r.normalized()).toRotationMatrix();
  EXPECT_NEAR(abs(axes.col(0).dot(turn.col(1))), 1, 1e-12);
  EXPECT_NEAR(abs(axes.col(2).dot(turn.col(0))), 1, 1e-12);
  for (int k = 0; k < 3; ++k) EXPECT_GE(axes.trace(), 2 * axes(k, k) - axes.trace());

  const auto& d = found.derived;
  Eigen::Matrix3d calibration;
  calibration << d.mxx, d.mxy, d.mxz, d.mxy, d.myy, d.myz, d.mxz, d.myz, d.mzz;
  for (const auto& x : points) EXPECT_NEAR((calibration * (x - centre)).norm(), 1, 1e-10);
}

TEST(Line, TheNormalsLargestComponentIsPositive) {
  const auto found = fit<Line>(Points<2>{{0, -5}, {4, -2}, {8, 1}});
  EXPECT_THAT(found.parameters, near_to(Parameters<Line>{-0.6, 0.8, -4}, 1e-13));
}

TEST(Cylinder, FindsItsOwnStartSquatOrLongFromOneSide) {
  std::mt19937_64 random(1);
  std::uniform_real_distribution<double> share;
  for (unsigned seed = 0; seed < 300; ++seed) {
    const double length = std::array{0.1, 0.5, 1.0, 2.0, 5.0, 100.0}[seed % 6],
                 span = seed % 5 < 2 ? pi / 3 : pi;
    const Eigen::Matrix3d turn =
        Eigen::Quaterniond(Eigen::Vector4d(noisy(Points<4>(1), 1, seed)[0].data()))
            .normalized()
            .toRotationMatrix();
    Points<3> points(200);
    for (auto& x : points) {
      const double height = share(random),
                   angle = span * share(random) + (seed % 7 < 2 ? height : 0);
      Eigen::Vector3d::Map(x.data()) =
          turn * Eigen::Vector3d(cos(angle), sin(angle), length * height);
    }
    points = noisy(points, 0.002, seed);
    const auto found = fit<Cylinder>(points, Geometric{});
    const auto& p = found.parameters;
    ASSERT_EQ(found.status, Status::ok) << seed;
    EXPECT_LE(200 * square(found.rms),
              cost_at<Cylinder>({0, 0, 0, turn(0, 2), turn(1, 2), turn(2, 2), 1}, points))
        << seed;

    double height = 0;
    for (const auto& x : points)
      height += dot(Vec<double, 3>{x} - Vec{p.cx, p.cy, p.cz}, Vec{p.nx, p.ny, p.nz});
    EXPECT_NEAR(height, 0, 1e-9);
  }
}

TEST(Polynomial, ItsCoefficientsAreNamedAndHoldInItsFrame) {
  EXPECT_THAT(parameter_names<Quadric>(),
              testing::ElementsAre("xx", "xy", "xz", "yy", "yz", "zz", "x", "y", "z", "1"));
  const auto points = arc<Ellipse>({5e5, 5.4e6, 0.3, 0.2, 0.5}, 20, 300);
  const auto found = fit<Conic>(points);
  ASSERT_TRUE(found.frame);
  EXPECT_NEAR(norm(found.parameters), 1, 1e-14);
  for (const auto& point : points) {
    const double x = (point[0] - found.frame->origin[0]) / found.frame->scale;
    const double y = (point[1] - found.frame->origin[1]) / found.frame->scale;
    EXPECT_NEAR(dot(found.parameters, Vec{x * x, x * y, y * y, x, y, 1.0}), 0, 1e-8);
  }
}

TEST(Polynomial, AConicHasATypeAndRawCoefficients) {
  Points<2> parabola, cross;
  for (int i = 1; i < 12; ++i) {
    parabola.push_back({1.0 * i, 2.0 * i * i - 3});
    cross.push_back({1.0 * i, i % 2 == 0 ? 1.0 * i : 11.0 - 2 * i});
  }
  const auto found = fit<Conic>(parabola);
  EXPECT_EQ(found.type, "parabola");
  EXPECT_THAT(reframed<Conic>(found.parameters, *found.frame, {}),
              near_to(normalised(Vec{-2.0, 0.0, 0.0, 0.0, 1.0, 3.0}), 1e-9));
  EXPECT_EQ(fit<Conic>(cross).type, "line pair");
  EXPECT_EQ(fit<Conic>(arc<Circle>({1, 2, 3}, 9, 200)).type, "ellipse");
}

}  // namespace
}  // namespace locusfit
