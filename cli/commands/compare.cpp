#include <fmt/format.h>

#include "commands/commands.hpp"
#include "commands/with_points.hpp"
#include "output/simulation.hpp"
#include "progress_line.hpp"

namespace locusfit::cli {
namespace {

ExitStatus verdict_on(const Report& fit, const Console& console) {
  if (fit.status == Status::ok) return ExitStatus::ok;
  console.tell(to_string(fit.status), fit.message);
  return ExitStatus::fit_not_ok;
}

ExitStatus compare_on(const PointView& points, const CompareCommand& command,
                      const Registry& registry, const Console& console) {
  const ModelInfo& model = registry.model(command.model);
  const std::uint64_t trials = command.trials.value_or(trials_for_comparison(model, points.size()));
  ProgressLine progress(console);
  const Comparison comparison = compare(registry, model.name, points,
                                        {.trials = trials,
                                         .seed = command.consensus.seed,
                                         .progress = progress.of("simulating", trials)});
  progress.wipe();
  console.out << (command.json ? to_json(comparison, model.dimension) : to_text(comparison));
  return verdict_on(comparison.entries.front().fit, console);
}

}  // namespace

ExitStatus execute(const CompareCommand& command, const Registry& registry,
                   const Console& console) {
  const int dimension = registry.model(command.model).dimension;
  return with_points(command, dimension, console, [&](const Group& group) {
    if (!command.robust) return compare_on(group.points(), command, registry, console);

    const Report fit =
        registry.fitter(command.model, {.robust = command.consensus}).fit(group.points(), {});
    if (!has_parameters(fit.status)) return verdict_on(fit, console);
    std::vector<double> inliers;
    for (std::size_t row = 0; row < fit.n; ++row) {
      if (fit.inliers[row] == 0) continue;
      for (const std::vector<double>& axis : group.axes) inliers.push_back(axis[row]);
    }
    console.tell("note", fmt::format("comparing on {} inliers of {} points", fit.n_inliers, fit.n));
    return compare_on({inliers.data(), inliers.size() / dimension, dimension}, command, registry,
                      console);
  });
}

}  // namespace locusfit::cli
