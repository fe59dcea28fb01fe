#include <locusfit/framework/simulation/error_terms.hpp>

#include "running.hpp"
#include "studies/circle/geometric_terms.hpp"
#include "studies/circle/terms.hpp"

namespace locusfit::studies {
namespace {

CircleErrorTerms terms_on(const Parameters<Circle>& circle, int count, double degrees) {
  const auto points = registry().trace("circle", to_vec(circle), count, degrees);
  return geometric_error_terms(circle, PointView(points.data(), count, 2));
}

TEST(CircleFormulas, GiveThePapersFullCircle) {
  const double n = 50, radius = 2;
  const CircleErrorTerms terms = terms_on({3, -1, radius}, 50, 360);
  EXPECT_LT(norm(terms.bias - Vec{0.0, 0.0, (1 + 2 / n) / (2 * radius)}), 1e-14);
  EXPECT_LT(norm(diagonal(terms.kcr) - (1 / n) * Vec{2.0, 2.0, 1.0}), 1e-14);
  EXPECT_NEAR(terms.published_covariance4[2][2], -1 / (2 * n * square(radius)), 1e-14);
  EXPECT_NEAR(terms.covariance4[2][2], terms.published_covariance4[2][2], 1e-14);
  EXPECT_NEAR(terms.covariance4[0][0], 3 / (n * square(radius)), 1e-14);
}

TEST(CircleFormulas, MatchAnIndependentImplementation) {
  EXPECT_NEAR(terms_on({0, 0, 1}, 100, 90).published_covariance4[2][2], -0.51, 0.005);
  EXPECT_NEAR(terms_on({0, 0, 1}, 600, 90).covariance4[2][2], 3.97, 0.005);
  // Theorems 3.2 and 3.3 term by term in NumPy, with the sums over i ≠ j as printed.
  const Design semicircle = Arc{600, 180}.design(registry());
  EXPECT_NEAR(theory_of("pratt", semicircle).published.variance4, 0.0120525, 1e-7);
  EXPECT_NEAR(theory_of("taubin", semicircle).published.variance4, 0.0401500, 1e-7);
  EXPECT_NEAR(theory_of("hyper", semicircle).published.variance4, 0.0749141, 1e-7);
}

TEST(CircleFormulas, MatchSimulationForTheCentreTooAndAtAnyRadius) {
  const std::array circle{3.0, -1.0, 2.0};
  const auto points = registry().trace("circle", circle, 600, 200);
  const Design design = registry().design("circle", circle, {}, PointView(points.data(), 600, 2));
  const auto measured =
      measure_error_terms(design, registry().trial("circle", "geometric"), {1e-3, 30'000});
  const CircleErrorTerms terms = terms_on({3, -1, 2}, 600, 200);
  for (int i = 0; i < 3; ++i) {
    const double predicted = terms.covariance4[i][i], dropped_terms = 0.03 * predicted;
    EXPECT_NEAR(measured[i].bias, terms.bias[i], 4 * measured[i].bias_error);
    EXPECT_NEAR(measured[i].variance4, predicted, 3 * measured[i].variance4_error + dropped_terms);
  }
}

TEST(CircleFormulas, TheoremTwoTwoIsTheGeneralBias) {
  const Theory theory = theory_of("geometric", Arc{30, 100}.design(registry()));
  EXPECT_NEAR(theory.published.bias, theory.corrected.bias, 1e-9);
}

TEST(CircleFormulas, RefusePointsThatDoNotDetermineTheCircle) {
  using Points = std::vector<std::array<double, 2>>;
  for (const Points& points :
       {Points{}, Points{{1, 0}, {0, 1}, {2, 0}}, Points{{1, 0}, {0, 1}, {-1, 0}, {0, 0}}}) {
    EXPECT_THROW(geometric_error_terms({0, 0, 1}, points), std::invalid_argument);
  }
  EXPECT_THROW(geometric_error_terms({0, 0, -1}, Points{{1, 0}, {0, 1}, {-1, 0}}),
               std::invalid_argument);
}

TEST(CircleErrorTerms, MatchAnIndependentSimulation) {
  // With 100 points on 90°, 180° and 360°: pratt, taubin, hyper, hyperls, geometric, adjusted.
  const std::vector<double> biases{2.89, 1.92, 0.95, 1.34,  1.63,  0.06,  1.98,  1.01,  0.04,
                                   0.10, 0.56, 0.00, 1.965, 0.995, 0.025, 0.025, 0.510, 0.000},
      variances{32.1, 34.0, 36.0, 37.1, 31.3, 25.5, 0.257, 0.318, 0.419, 0.433, 0.203, 0.245};
  const Table table = findings_of(circle_error_terms,
                                  {{"points", "100"}, {"arcs", "90,180,360"}, {"trials", "40000"}})
                          .tables[0];
  ASSERT_EQ(table.rows.size(), biases.size());
  for (std::size_t row = 0; row < biases.size(); ++row) {
    const auto at = [&](const char* column) { return number_at(table, row, column); };
    // The reference is good to 0.04 or 0.005 in the bias, and to 2% in the variance at best.
    EXPECT_NEAR(at("bias"), biases[row], 3 * hypot(at("bias_error"), row < 6 ? 0.04 : 0.005))
        << row;
    EXPECT_NEAR(at("bias"), at("bias_corrected"), 4 * at("bias_error")) << row;
    EXPECT_EQ(at("failed"), 0);
    if (row >= variances.size()) continue;
    EXPECT_NEAR(at("variance4"), variances[row],
                3 * hypot(at("variance4_error"), 0.02 * variances[row]))
        << row;
  }
}

TEST(CircleErrorTerms, TheCorrectedVariancesHoldWhereThePublishedOnesFail) {
  const Findings findings =
      findings_of(circle_error_terms, {{"points", "600"},
                                       {"arcs", "180"},
                                       {"estimators", "pratt,taubin,geometric"},
                                       {"trials", "30000"}});
  EXPECT_EQ(ruling_on(findings, "Theorem 2.2"), Ruling::holds);
  EXPECT_EQ(ruling_on(findings, "Theorem 3.1"), Ruling::fails);
  EXPECT_EQ(ruling_on(findings, "Corrected: (CQC"), Ruling::holds);
  EXPECT_EQ(ruling_on(findings, "Theorems 3.2"), Ruling::fails);
  EXPECT_EQ(ruling_on(findings, "Corrected: their variance"), Ruling::holds);
}

TEST(CircleRmse, MatchesAnIndependentSimulation) {
  // With 20 points on 90° and 360°: adjusted, geometric, hyper, hyperls, taubin.
  const std::vector<double> reference{2.1599, 2.2613, 2.2532, 2.2803, 2.2546,
                                      0.2270, 0.2379, 0.2267, 0.2268, 0.2658};
  const Findings findings =
      findings_of(circle_rmse,
                  {{"points", "20"}, {"arcs", "90,360"}, {"sigmas", "0.15"}, {"trials", "200000"}});
  for (std::size_t row = 0; row < reference.size(); ++row) {
    EXPECT_NEAR(number_at(findings.tables[0], row, "rmse_over_sigma"), reference[row],
                0.01 * reference[row]);
  }
  EXPECT_EQ(ruling_on(findings, "beat geometric, which"), Ruling::holds);
  EXPECT_EQ(ruling_on(findings, "hyperls is the least accurate"), Ruling::holds);
  EXPECT_EQ(ruling_on(findings, "many points"), Ruling::undecided);
}

}  // namespace
}  // namespace locusfit::studies
