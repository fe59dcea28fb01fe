#include "studies/circle/rmse.hpp"

#include <cmath>

namespace locusfit::studies {

Contest::Contest(const Arc& arc, const Design& design, std::span<const Trial> estimators,
                 const Plan& plan)
    : arc(arc),
      sigma(plan.sigma),
      kcr(design.kcr[radius]),
      differences_(estimators.size(), std::vector<Moments>(estimators.size())) {
  std::vector<double> squares(estimators.size());
  tallies = simulate(design, estimators, plan, [&](const Outcome& fit) {
    const std::size_t a = fit.estimator;
    squares[a] = fit.errors.empty() ? missing : fit.errors[radius] * fit.errors[radius];
    for (std::size_t b = 0; b < a; ++b) {
      if (!std::isnan(squares[a] - squares[b])) differences_[a][b].add(squares[a] - squares[b]);
    }
  });
}

Measured Contest::rmse_over_sigma(int estimator) const {
  const Score score = tallies[estimator].score(radius);
  return {score.rmse / sigma, score.rmse_error / sigma};
}

Measured Contest::rmse_ratio(int a, int b) const {
  const double first = tallies[a].score(radius).rmse, second = tallies[b].score(radius).rmse;
  const Moments& difference = a > b ? differences_[a][b] : differences_[b][a];
  return {first / second, difference.error_of_mean() / (2 * first * second)};
}

}  // namespace locusfit::studies
