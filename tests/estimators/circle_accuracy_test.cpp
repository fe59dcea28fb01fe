// The reference figures come from a separate NumPy implementation, with 2–4·10⁵ trials each.
#include <Eigen/LU>

#include "shapes.hpp"

namespace locusfit {
namespace {

const Parameters<Circle> unit{0, 0, 1};

struct Row {
  std::size_t n;
  double degrees, sigma, kcr;
  std::array<double, 7> rmse;  ///< The radius's, over σ.
};

struct CircleRmse : testing::TestWithParam<Row> {};

TEST_P(CircleRmse, AgreesWithTheReferenceWithinOnePercent) {
  const Row& row = GetParam();
  const Design design = design_of<Circle>(unit, arc<Circle>(unit, row.n, row.degrees));
  EXPECT_NEAR(design.kcr[2], row.kcr, 5e-5);
  const std::array estimators{trial_of<Circle>(Kasa{}),    trial_of<Circle>(Pratt{}),
                              trial_of<Circle>(Taubin{}),  trial_of<Circle>(Hyper{}),
                              trial_of<Circle>(HyperLS{}), trial_of<Circle>(Geometric{}),
                              trial_of<Circle>(Adjusted{})};
  const auto tallies = simulate(design, estimators, {row.sigma, 200'000});
  for (std::size_t e = 0; e < estimators.size(); ++e) {
    EXPECT_EQ(tallies[e].failed(), 0);
    EXPECT_NEAR(tallies[e].score(2).rmse / row.sigma / row.rmse[e], 1, 0.01) << "column " << e;
  }
}

INSTANTIATE_TEST_SUITE_P(
    , CircleRmse,
    testing::Values(
        Row{100, 90, 0.05, 1.0069, {3.6277, 1.0508, 1.0507, 1.0494, 1.0520, 1.0474, 1.0375}},
        Row{100, 180, 0.1, 0.2249, {0.3202, 0.2964, 0.2511, 0.2338, 0.2343, 0.2358, 0.2304}},
        Row{100, 270, 0.15, 0.1127, {0.1583, 0.3036, 0.1856, 0.1154, 0.1155, 0.1367, 0.1143}},
        Row{100, 360, 0.15, 0.1000, {0.1781, 0.3005, 0.1782, 0.1011, 0.1011, 0.1258, 0.1009}},
        Row{20, 90, 0.05, 2.0756, {3.1628, 2.2525, 2.2546, 2.2532, 2.2803, 2.2613, 2.1599}},
        Row{20, 180, 0.1, 0.4628, {0.4605, 0.5067, 0.4868, 0.4802, 0.4861, 0.4807, 0.4745}},
        Row{20, 270, 0.15, 0.2431, {0.2700, 0.3584, 0.2825, 0.2478, 0.2488, 0.2574, 0.2473}},
        Row{20, 360, 0.15, 0.2236, {0.2654, 0.3469, 0.2658, 0.2267, 0.2268, 0.2379, 0.2270}}));

/// Al-Sharadqah, "Further statistical analysis of circle fitting", (4.1), with unit normals.
TEST(Adjusted, IsThePublishedFormulaForACircle) {
  for (const double degrees : {60, 180, 360}) {
    const auto points = noisy(arc<Circle>({3, -2, 10}, 25, degrees), 0.2);
    const auto [a, b, r] = fit<Circle>(points, Geometric{}).parameters;
    Eigen::Matrix<double, 25, 3> w, t;
    double variance = 0;
    for (int i = 0; i < 25; ++i) {
      const double dx = points[i][0] - a, dy = points[i][1] - b, distance = hypot(dx, dy);
      w.row(i) << dx / distance, dy / distance, 1;
      t.row(i) << -dy / distance, dx / distance, 0;
      variance += square(distance - r) / 22;
    }
    const Eigen::Matrix3d c = (w.transpose() * w).inverse();
    const Eigen::Vector<double, 25> s = (t * c).cwiseProduct(t).rowwise().sum();
    const Eigen::Vector3d bias =
        variance / (2 * r) * (Eigen::Vector3d::UnitZ() + c * (w.transpose() * s));

    const auto found = fit<Circle>(points);
    EXPECT_THAT(found.parameters,
                near_to(Parameters<Circle>{a - bias[0], b - bias[1], r - bias[2]}, 1e-7));
    EXPECT_TRUE(found.covariance.isApprox(variance * c, 1e-4));
    EXPECT_NEAR(found.derived_std_errors.diameter, 2 * found.std_errors.radius, 1e-12);
  }
}

TEST(Circles, EveryEstimatorFollowsAnySimilarityClosely) {
  const auto points = noisy(arc<Circle>({3, -2, 10}, 25, 100), 0.3);
  for_each_estimator<Circle>([&](auto estimator) {
    const auto before = fit<Circle>(points, estimator);
    for (int power = -12; power <= 12; power += 3) {
      const double scale = pow(10, power), c = cos(power + 1.0), s = sin(power + 1.0);
      const auto moved = [&](double x, double y) {
        return std::array{scale * (c * x - s * y + 300), scale * (s * x + c * y - 40)};
      };
      Points<2> others;
      for (const auto& [x, y] : points) others.push_back(moved(x, y));
      const auto after = fit<Circle>(others, estimator);
      const auto [cx, cy] = moved(before.parameters.cx, before.parameters.cy);
      EXPECT_THAT(
          after.parameters,
          near_to(Parameters<Circle>{cx, cy, scale * before.parameters.radius}, 1e-9 * scale));
      EXPECT_NEAR(after.std_errors.radius / scale, before.std_errors.radius, 1e-7);
    }
  });
}

}  // namespace
}  // namespace locusfit
