#include <cmath>
#include <stdexcept>

#include "commands/commands.hpp"
#include "commands/with_points.hpp"
#include "output/fit_json.hpp"
#include "output/fit_text.hpp"

namespace locusfit::cli {

ExitStatus execute(const FitCommand& command, const Registry& registry, const Console& console) {
  registry.check(command.model, command.estimator);
  if (command.sigma && (!std::isfinite(*command.sigma) || *command.sigma <= 0)) {
    throw std::invalid_argument("--sigma must be a positive, finite number");
  }
  const int dimension = registry.model(command.model).dimension;

  const Report fit = with_points(command, dimension, console, [&](const Group& group) {
    Noise noise = group.noise();
    noise.sigma = command.sigma;
    return registry.fit(command.model, command.estimator, group.points(), noise);
  });

  console.out << (command.json ? to_json(fit, dimension) + '\n' : to_text(fit, dimension));
  if (!fit.message.empty()) console.tell(to_string(fit.status), fit.message);
  for (const std::string& warning : fit.warnings) console.tell("warning", warning);
  return fit.status == Status::ok ? ExitStatus::ok : ExitStatus::fit_not_ok;
}

}  // namespace locusfit::cli
