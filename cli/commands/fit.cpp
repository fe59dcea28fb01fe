#include <algorithm>
#include <stdexcept>

#include "commands/assignments.hpp"
#include "commands/commands.hpp"
#include "commands/with_points.hpp"
#include "io/whole_file.hpp"
#include "output/destination.hpp"
#include "output/fit_csv.hpp"
#include "output/fit_json.hpp"
#include "output/fit_text.hpp"
#include "output/group_table.hpp"
#include "output/points_csv.hpp"
#include "plot/plot.hpp"
#include "progress_line.hpp"

namespace locusfit::cli {
namespace {

FitOptions options_of(const FitCommand& command, const ModelInfo& model) {
  FitOptions options{.estimator = command.estimator,
                     .known = {.fixed = parse_values("--fix", command.fixed, model),
                               .bounds = parse_bounds("--bound", command.bounds, model),
                               .start = parse_values("--start", command.start, model)}};
  if (command.robust) options.robust = command.consensus;
  return options;
}

void check_outputs(const FitCommand& command, const ModelInfo& model) {
  check_destination("--points", command.points_file, command.file);
  check_destination("--plot", command.plot_file, command.file);
  if (command.plot_file.empty()) return;
  check_plot(command.plot_file, model);
  const auto place = [](const std::string& path) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path));
  };
  if (!command.points_file.empty() && place(command.points_file) == place(command.plot_file)) {
    throw std::invalid_argument("--points and --plot name the same file");
  }
}

/// A point that the library refuses is reported by its line.
Report fit_group(const Fitter& fitter, const PointFile& file, const Group& group,
                 std::optional<double> sigma) {
  if (!group.fault.empty()) throw std::invalid_argument(group.fault);
  try {
    return fitter.fit(group.points(), group.noise(sigma));
  } catch (const InvalidPoint& invalid) {
    throw file.locate(invalid, group);
  }
}

std::vector<Report> fit_groups(const Fitter& fitter, const PointFile& file,
                               std::optional<double> sigma, const Console& console) {
  std::vector<PointSet> sets;
  sets.reserve(file.groups.size());
  for (const Group& group : file.groups) sets.push_back({group.points(), group.noise(sigma)});
  ProgressLine progress(console);
  std::vector<Report> reports = fitter.fit_many(sets, progress.of("fitting", sets.size()));

  for (std::size_t i = 0; i < reports.size(); ++i) {
    if (reports[i].status != Status::invalid_input) continue;
    try {
      fit_group(fitter, file, file.groups[i], sigma);  // For a refusal that names the line.
    } catch (const std::exception& refusal) {
      reports[i].message = refusal.what();
    }
  }
  return reports;
}

void write_files(const FitCommand& command, const Fits& fits, const Console& console) {
  // The picture is the likelier to fail, so no file is touched until it is drawn.
  const Picture picture = command.plot_file.empty() ? Picture{} : plot(fits, command.plot_file);
  for (const std::string& omission : picture.omissions) console.tell("warning", omission);
  if (!command.points_file.empty()) {
    write_whole(command.points_file, [&](std::ostream& out) { write_points_csv(out, fits); });
  }
  if (!command.plot_file.empty()) {
    write_whole(command.plot_file, [&](std::ostream& out) { out << picture.bytes; });
  }
}

void print(const FitCommand& command, const Fits& fits, const Console& console) {
  const PointFile& file = fits.file;
  if (command.csv) {
    write_fits_csv(console.out, fits);
  } else if (command.json) {
    for (std::size_t i = 0; i < fits.reports.size() && console.out; ++i) {
      console.out << to_json(fits.reports[i], fits.model.dimension, file.groups[i].label) << '\n';
    }
  } else {
    console.out << (file.is_grouped ? to_table(fits)
                                    : to_text(fits.reports.front(), fits.model.dimension));
  }

  for (std::size_t i = 0; i < fits.reports.size(); ++i) {
    const Report& fit = fits.reports[i];
    const std::string whose =
        file.is_grouped ? "group " + excerpt(file.groups[i].label) + ": " : "";
    if (!fit.message.empty()) console.tell(to_string(fit.status), whose + fit.message);
    for (const std::string& warning : fit.warnings) console.tell("warning", whose + warning);
  }
}

}  // namespace

ExitStatus execute(const FitCommand& command, const Registry& registry, const Console& console) {
  const ModelInfo& model = registry.model(command.model);
  const Fitter fitter = registry.fitter(model.name, options_of(command, model));
  check_outputs(command, model);

  const PointFile file = read_points(command, model.dimension, console);
  const Fits fits{registry, model, file,
                  file.is_grouped
                      ? fit_groups(fitter, file, command.sigma, console)
                      : std::vector{fit_group(fitter, file, file.groups.front(), command.sigma)}};
  write_files(command, fits, console);
  print(command, fits, console);
  const auto is_ok = [](const Report& fit) { return fit.status == Status::ok; };
  return std::ranges::all_of(fits.reports, is_ok) ? ExitStatus::ok : ExitStatus::fit_not_ok;
}

}  // namespace locusfit::cli
