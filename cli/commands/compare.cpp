#include "commands/commands.hpp"
#include "commands/with_points.hpp"
#include "output/simulation.hpp"
#include "progress.hpp"

namespace locusfit::cli {

ExitStatus execute(const CompareCommand& command, const Registry& registry,
                   const Console& console) {
  const ModelInfo& model = registry.model(command.model);
  const Comparison comparison =
      with_points(command, model.dimension, console, [&](const Group& group) {
        Progress progress(console);
        const std::uint64_t trials =
            command.trials.value_or(trials_for_comparison(model, group.points().size()));
        return compare(registry, model.name, group.points(),
                       {.trials = trials,
                        .seed = command.seed,
                        .progress = progress.of("simulating", trials)});
      });

  console.out << (command.json ? to_json(comparison, model.dimension) : to_text(comparison));
  const Report& standard = comparison.entries.front().fit;
  if (standard.status == Status::ok) return ExitStatus::ok;
  console.tell(to_string(standard.status), standard.message);
  return ExitStatus::fit_not_ok;
}

}  // namespace locusfit::cli
