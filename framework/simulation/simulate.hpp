// Monte Carlo trials of estimators under isotropic Gaussian noise.
#pragma once

#include <array>

#include <locusfit/framework/simulation/trials.hpp>

namespace locusfit {

/// One fit of a simulation. The spans are empty unless the status has parameters.
struct Outcome {
  std::uint64_t trial;
  std::size_t estimator;
  Status status;
  std::span<const double> errors, std_errors;
};

/// How one estimator did at one parameter, over every trial that gave parameters.
struct Score {
  double bias, bias_error, variance;
  double rmse, rmse_error;  ///< Each error is the figure's own sampling error.
  double coverage;          ///< How often the 95% Student-t interval held the truth.
};

/// One estimator's sums. Those of different ranges of trials add.
struct Tally {
  struct Sums {
    Moments errors, squared_errors, covered;
  };

  std::uint64_t trials = 0;
  std::array<std::uint64_t, status_count> statuses{};
  double seconds = 0;  ///< Spent in all the fits, on all threads.
  std::vector<Sums> parameters{};

  /// The trials that gave no parameters.
  std::uint64_t failed() const;
  Score score(std::size_t parameter) const;
  void operator+=(const Tally& other);
};

/// A tally for each estimator. `watch` sees every fit, in order, on the caller's thread.
std::vector<Tally> simulate(const Design& design, std::span<const Trial> estimators,
                            const Plan& plan,
                            const std::function<void(const Outcome&)>& watch = {});

}  // namespace locusfit
