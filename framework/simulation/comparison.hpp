// Every estimator on one set of points, and then in a simulation of that geometry and noise.
#pragma once

#include <locusfit/framework/registry.hpp>
#include <locusfit/framework/simulation/simulate.hpp>

namespace locusfit {

struct Comparison {
  struct Entry {
    Report fit;
    Tally tally{};
    /// The root mean square, over the parameters, of its RMSE over the first estimator's.
    double relative_rmse = missing;
  };

  /// The default estimator comes first. Its fit is the simulation's truth.
  std::vector<Entry> entries;
  std::optional<Design> design;  ///< None if that fit has no shape or no noise.
  std::string best;
  bool matters = false;  ///< The best beats the default by over 5%, and by more than chance.
  std::string conclusion;
};

/// As many trials as take a few seconds.
std::uint64_t trials_for_comparison(const ModelInfo& model, std::size_t points);

/// The plan's σ is not used: the default fit gives it.
Comparison compare(const Registry& registry, std::string_view model, const PointView& points,
                   Plan plan);

}  // namespace locusfit
