#pragma once

#include <locusfit/framework/known/priors.hpp>
#include <locusfit/framework/robust/consensus.hpp>
#include <locusfit/framework/survey.hpp>

namespace locusfit {

/// All that one fit is given, but for its model and estimator.
struct Task {
  PointData data;
  std::optional<double> sigma{};
  const Consensus* consensus = nullptr;  ///< For a robust fit.
  const Priors* priors = nullptr;
  bool bare = false;  ///< The caller wants only the status and the parameters.
};

}  // namespace locusfit
