#include <stdexcept>

#include "commands/commands.hpp"
#include "commands/with_points.hpp"
#include "input/saved_fit.hpp"
#include "output/projection_csv.hpp"

namespace locusfit::cli {

ExitStatus execute(const ProjectCommand& command, const Registry& registry,
                   const Console& console) {
  const ModelInfo& model = registry.model(command.model);
  if (command.file == "-" && command.fit_file == "-") {
    throw std::invalid_argument("the points and the fit can't both come from standard input");
  }
  InputFile fit_source(command.fit_file, console.in);
  const SavedFit fit = read_fit(fit_source, model);
  if (fit.status != to_string(Status::ok)) {
    console.tell("warning", fit_source.name() + ": the fit's status is " + excerpt(fit.status));
  }

  const auto project = [&](const PointView& points, const Noise& noise) {
    return registry.project(model.name, command.method, fit.parameters, fit.frame, points, noise);
  };
  project(PointView(nullptr, 0, model.dimension), {});  // Refuses a bad method before a long read.
  const Projections projections =
      with_points(command, model.dimension, console,
                  [&](const Group& group) { return project(group.points(), group.noise()); });

  write_csv(console.out, projections, model.dimension);
  return ExitStatus::ok;
}

}  // namespace locusfit::cli
