#include "shapes.hpp"

namespace locusfit {
namespace {

const Points<2> ring = noisy(arc<Circle>({1, 2, 3}, 37, 200), 0.05);

TEST(Points, EveryLayoutGivesTheSameFit) {
  const auto points = noisy(arc<Circle3d>(Circle3d::example(), 37, 200), 0.05);
  std::vector<Eigen::Vector3d> vectors;
  std::vector<double> x, y, z;
  Eigen::MatrixXd wide(37, 5);
  for (int i = 0; i < 37; ++i) {
    vectors.emplace_back(points[i].data());
    x.push_back(points[i][0]), y.push_back(points[i][1]), z.push_back(points[i][2]);
    wide.row(i).segment<3>(1) = vectors.back();
  }
  const Eigen::Matrix3Xd in_columns = wide.middleCols(1, 3).transpose();
  const Eigen::Matrix<double, Eigen::Dynamic, 5, Eigen::RowMajor> in_rows = wide;

  const auto wanted = near_to(fit<Circle3d>(points).parameters, 1e-12);
  EXPECT_THAT(fit<Circle3d>(vectors).parameters, wanted);
  EXPECT_THAT(fit<Circle3d>(std::span(vectors)).parameters, wanted);
  EXPECT_THAT(fit<Circle3d>({x, y, z}).parameters, wanted);
  EXPECT_THAT(fit<Circle3d>(wide.middleCols(1, 3)).parameters, wanted);
  EXPECT_THAT(fit<Circle3d>(in_columns).parameters, wanted);
  EXPECT_THAT(fit<Circle3d>(in_rows.middleCols(1, 3)).parameters, wanted);
}

TEST(Points, MisuseIsRefused) {
  const std::vector<double> three(3, 1.0), four(4, 1.0), enough(37, 1.0), covariances(111, 1.0);
  EXPECT_THAT([] { fit<Sphere>(ring); }, refuses_with("expected 3 coordinates"));
  EXPECT_THAT([&] { fit<Circle>({three, four}); }, refuses_with("differ in length"));
  EXPECT_THAT([] { fit<Circle>(Eigen::MatrixXd(2, 50)); }, refuses_with("one point in each row"));
  EXPECT_THAT([&] { fit<Circle>(ring, {.weights = three}); }, refuses_with("37 weights"));
  EXPECT_THAT([&] { fit<Circle>(ring, {.covariances = enough}); }, refuses_with("111 covariance"));
  EXPECT_THAT(([&] { fit<Circle>(ring, {.weights = enough, .covariances = covariances}); }),
              refuses_with("not both"));
  EXPECT_THAT([] { fit<Circle>(ring, {.sigma = 0.0}); }, refuses_with("sigma"));
  EXPECT_THAT([] { fit<Circle>(ring, Geometric{0}); }, refuses_with("max_iterations"));
}

TEST(Points, OneThatIsNotFiniteIsNamedWhereverItIs) {
  for (std::size_t i = 0; i < ring.size(); ++i) {
    for (const double bad : {missing, infinity}) {
      auto points = ring;
      points[i][i % 2] = bad;
      const auto names_it = refuses_with("point " + std::to_string(i) + " ");
      EXPECT_THAT([&] { estimate<Circle>(points, Taubin{}); }, names_it);
      EXPECT_THAT([&] { fit<Conic>(points); }, names_it);
      EXPECT_THAT(([&] { project<Circle>({0, 0, 1}, points); }), names_it);
    }
  }
}

TEST(Points, AStrayFirstPointCostsNoDigits) {
  auto points = arc<Circle>({5e5, 5.4e6, 0.3}, 1000, 360);
  std::vector<double> weights(points.size(), 1.0);
  points[0] = {0, 0}, weights[0] = 0;
  EXPECT_THAT(fit<Circle>(points, {.weights = weights}).parameters,
              near_to(Parameters<Circle>{5e5, 5.4e6, 0.3}, 1e-9));
}

TEST(Points, AClusterThatFoolsTheFirstLookCostsNoDigits) {
  auto points = arc<Circle>({0, 0, 1}, 100, 1e-5);
  for (const int i : {0, 1, 2, 3}) points[i] = arc<Circle>({0, 0, 1}, 5, 360)[i];
  EXPECT_THAT(fit<Circle>(points, Taubin{}).parameters,
              near_to(Parameters<Circle>{0, 0, 1}, 1e-13));
}

TEST(Points, ExtremeScalesWork) {
  const auto wanted = fit<Circle>(ring);
  for (const double scale : {1e-200, 1e200}) {
    auto points = ring;
    for (auto& [x, y] : points) x *= scale, y *= scale;
    const auto scaled = fit<Circle>(points);
    EXPECT_NEAR(scaled.parameters.radius / scale, wanted.parameters.radius, 1e-9);
    EXPECT_NEAR(scaled.std_errors.radius / scale, wanted.std_errors.radius, 1e-9);
  }
}

}  // namespace
}  // namespace locusfit
