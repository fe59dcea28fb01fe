// The radius's error under every estimator, on one arc and at one noise level.
#pragma once

#include <locusfit/framework/simulation/simulate.hpp>

#include "studies/circle/arcs.hpp"

namespace locusfit::studies {

class Contest {
 public:
  Contest(const Arc& arc, const Design& design, std::span<const Trial> estimators,
          const Plan& plan);

  Measured rmse_over_sigma(int estimator) const;
  Measured rmse_ratio(int a, int b) const;

  Arc arc;
  double sigma;
  double kcr;  ///< The least RMSE over σ, to first order.
  std::vector<Tally> tallies;

 private:
  /// For b < a, of a's squared error less b's, trial by trial. Their shared noise cancels in it.
  std::vector<std::vector<Moments>> differences_;
};

/// Each arc's contests, by ascending σ.
std::vector<Claim> rmse_claims(const std::vector<std::vector<Contest>>& arcs, const ArcPlan& plan);

}  // namespace locusfit::studies
