#include <cmath>

#include <fmt/format.h>

#include "commands/assignments.hpp"
#include "commands/commands.hpp"
#include "commands/with_points.hpp"
#include "io/whole_file.hpp"
#include "output/destination.hpp"
#include "output/simulation.hpp"
#include "output/trials_csv.hpp"
#include "progress_line.hpp"

namespace locusfit::cli {
namespace {

std::vector<double> true_shape(const std::vector<std::string>& assignments,
                               const ModelInfo& model) {
  const auto given = parse_values("--true", assignments, model);
  std::vector<double> values = model.defaults;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const std::string& name = model.parameters[i];
    if (given.contains(name)) {
      values[i] = given.at(name);
    } else if (std::isnan(values[i])) {
      throw std::invalid_argument(fmt::format("{0} has no default; add --true {0}=VALUE", name));
    }
  }
  return values;
}

Design design_from_fit(const ModelInfo& model, const PointView& points, const Registry& registry,
                       const Console& console) {
  const Report fit = registry.fit(model.name, FitCommand{}.estimator, points);
  if (!has_parameters(fit.status))
    throw std::invalid_argument("the points give no true shape: " + fit.message);
  if (fit.status != Status::ok)
    console.tell("warning", "the points' own fit is not ok: " + fit.message);
  return registry.design(model.name, values_of(fit.parameters), fit.frame, points);
}

Design design_for(const SimulateCommand& command, const Registry& registry,
                  const Console& console) {
  const ModelInfo& model = registry.model(command.model);
  if (command.points) {
    const auto shape = true_shape(command.truth, model);
    const auto points = registry.trace(model.name, shape, *command.points, *command.arc);
    return registry.design(model.name, shape, {},
                           {points.data(), *command.points, model.dimension});
  }
  if (command.file.empty())
    throw std::invalid_argument("give --at FILE, or --points N --arc DEGREES");
  const auto shape =
      command.truth.empty() ? std::vector<double>() : true_shape(command.truth, model);
  return with_points(command, model.dimension, console, [&](const Group& group) {
    return shape.empty() ? design_from_fit(model, group.points(), registry, console)
                         : registry.design(model.name, shape, {}, group.points());
  });
}

/// Runs and prints each noise level in turn.
template <class Result>
void run_levels(const SimulateCommand& command, const Design& design,
                const std::vector<std::string>& names, const Console& console,
                const auto& measure) {
  for (const double& sigma : command.sigmas) {
    ProgressLine progress(console);
    const Plan plan{.sigma = sigma,
                    .trials = command.trials,
                    .seed = command.seed,
                    .progress = progress.of(fmt::format("sigma {}", sigma), command.trials)};
    const Level<Result> level{design, sigma, names, measure(plan)};
    progress.wipe();
    if (!command.json && &sigma != command.sigmas.data()) console.out << '\n';
    console.out << (command.json ? to_json(level) : to_text(level)) << std::flush;
  }
}

void test_projections(const SimulateCommand& command, const Registry& registry,
                      const Console& console) {
  const ModelInfo& model = registry.model(command.model);
  const auto methods =
      command.methods.empty() ? registry.projection_methods_for(model.name) : command.methods;
  const Design design = design_for(command, registry, console);
  run_levels<Defect>(command, design, methods, console, [&](const Plan& plan) {
    std::vector<Defect> defects;
    defects.reserve(methods.size());
    for (const std::string& method : methods) {
      const auto correct = [&](const PointView& points) {
        return registry.project(model.name, method, design.truth, design.frame, points);
      };
      defects.push_back(measure_defect(design, correct, plan));
    }
    return defects;
  });
}

void test_estimators(const SimulateCommand& command, const Registry& registry,
                     const Console& console) {
  const auto names =
      command.estimators.empty() ? registry.estimators_for(command.model) : command.estimators;
  std::vector<Trial> trials;
  trials.reserve(names.size());
  for (const std::string& name : names) trials.push_back(registry.trial(command.model, name));
  const Design design = design_for(command, registry, console);

  if (command.trials_file.empty()) {
    return run_levels<Tally>(command, design, names, console,
                             [&](const Plan& plan) { return simulate(design, trials, plan); });
  }
  write_whole(command.trials_file, [&](std::ostream& out) {
    write_trials_heading(out, design);
    run_levels<Tally>(command, design, names, console, [&](const Plan& plan) {
      return simulate(design, trials, plan, [&](const Outcome& outcome) {
        write_trial(out, design, names[outcome.estimator], plan.sigma, outcome);
      });
    });
  });
}

}  // namespace

ExitStatus execute(const SimulateCommand& command, const Registry& registry,
                   const Console& console) {
  check_destination("--trials-out", command.trials_file, command.file);
  (command.defect ? test_projections : test_estimators)(command, registry, console);
  return ExitStatus::ok;
}

}  // namespace locusfit::cli
