#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <locusfit/framework/simulation/comparison.hpp>

namespace locusfit {
namespace {

using Entry = Comparison::Entry;

double relative_rmse(const Tally& tally, const Tally& reference, const Design& design) {
  Moments ratios;
  for (std::size_t i = 0; i < design.kcr.size(); ++i) {
    if (!std::isinf(design.kcr[i])) ratios.add(tally.score(i).rmse / reference.score(i).rmse);
  }
  return std::sqrt(ratios.squares / ratios.count);
}

std::string names_of(const std::vector<Entry>& entries, const auto& wanted) {
  std::vector<std::string> names;
  for (const Entry& entry : entries) {
    if (wanted(entry)) names.push_back(entry.fit.estimator);
  }
  return fmt::format("{}", fmt::join(names, ", "));
}

void conclude(Comparison& comparison, std::uint64_t trials) {
  const auto& entries = comparison.entries;
  const Entry& standard = entries.front();
  // An estimator that fails on the hard trials would look good on the rest.
  const auto fails = [&](const Entry& entry) {
    return entry.tally.failed() > standard.tally.failed() + trials / 100 ||
           std::isnan(entry.relative_rmse);
  };
  const Entry& best = *std::ranges::min_element(entries, {}, [&](const Entry& entry) {
    return fails(entry) ? HUGE_VAL : entry.relative_rmse;
  });
  const double margin = std::max(0.05, 2 / std::sqrt(2 * static_cast<double>(trials)));
  const double gain = 1 - best.relative_rmse;
  comparison.best = best.fit.estimator;
  comparison.matters = gain > margin;

  std::string& text = comparison.conclusion;
  text = &best == &standard ? fmt::format("The default, {}, is the best here.", comparison.best)
                            : fmt::format(
                                  "The best here is {}, with {:.2g}% less error than the default, "
                                  "{}: a difference that {}.",
                                  comparison.best, 100 * gain, standard.fit.estimator,
                                  comparison.matters ? "matters" : "doesn't matter");
  const auto is_worse = [&](const Entry& entry) {
    return entry.relative_rmse > (1 + margin) * best.relative_rmse;
  };
  const auto add = [&](const std::string& label, const auto& wanted) {
    const std::string names = names_of(entries, wanted);
    if (!names.empty()) text += fmt::format("\n{}: {}.", label, names);
  };
  add(fmt::format("As good, within {:.0f}%", 100 * margin),
      [&](const Entry& entry) { return &entry != &best && !fails(entry) && !is_worse(entry); });
  add("Worse by enough to matter",
      [&](const Entry& entry) { return !fails(entry) && is_worse(entry); });
  add("Failing more often", fails);
  if (standard.fit.status != Status::ok) {
    text +=
        "\nThe fit is not ok, so the simulated shape may be far from the real one, and the ranking "
        "with it.";
  }
}

}  // namespace

std::uint64_t trials_for_comparison(const ModelInfo& model, std::size_t points) {
  const std::size_t p = model.parameters.size(), work = (points + 100) * p * p;
  return std::clamp<std::size_t>(100'000'000 / work, 100, 10'000);
}

Comparison compare(const Registry& registry, std::string_view model, const PointView& points,
                   Plan plan) {
  Comparison comparison;
  std::vector<Trial> trials;
  auto estimators = registry.estimators_for(model);
  std::ranges::stable_partition(estimators,
                                [](const auto& name) { return name == FitOptions{}.estimator; });
  for (const std::string& estimator : estimators) {
    comparison.entries.push_back({registry.fit(model, estimator, points)});
    trials.push_back(registry.trial(model, estimator));
  }

  const Report& fit = comparison.entries.front().fit;
  if (!has_parameters(fit.status) || std::isnan(fit.rms)) {
    comparison.conclusion = "The default fit gives no shape, so there is nothing to simulate.";
    return comparison;
  }
  Design design = registry.design(model, values_of(fit.parameters), fit.frame, points);
  if (!(fit.sigma > 1e-11 * design.frame.scale)) {
    comparison.conclusion =
        "The points show no noise, so there is nothing to choose between the estimators.";
    return comparison;
  }

  plan.sigma = fit.sigma;
  const std::vector<Tally> tallies = simulate(design, trials, plan);
  for (std::size_t e = 0; e < tallies.size(); ++e) {
    comparison.entries[e].tally = tallies[e];
    comparison.entries[e].relative_rmse = relative_rmse(tallies[e], tallies.front(), design);
  }
  comparison.design = std::move(design);
  conclude(comparison, plan.trials);
  return comparison;
}

}  // namespace locusfit
