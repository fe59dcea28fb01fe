// The only file that includes CLI11, which is slow to compile.

#include "arguments.hpp"

#include <cmath>
#include <memory>
#include <stdexcept>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <locusfit/framework/read_whole.hpp>

#include "input/numbers.hpp"

namespace locusfit::cli {
namespace {

/// Takes one comma-separated argument, so that it never swallows the file's name.
void add_columns(CLI::App& app, const std::string& option, std::vector<std::string>& columns,
                 const std::string& form, const std::string& help) {
  app.add_option(option, columns, help)->delimiter(',')->allow_extra_args(false)->option_text(form);
}

/// An option that may be repeated, with one argument each time.
CLI::Option* add_list(CLI::App& app, const std::string& option, auto& values,
                      const std::string& form, const std::string& help) {
  return app.add_option(option, values, help)->allow_extra_args(false)->option_text(form);
}

/// Decimal digits alone: CLI11 would read -1 as 2⁶⁴ − 1, and 010 as 8.
CLI::Option* add_count(CLI::App& app, const std::string& option, auto& count, std::uint64_t least,
                       std::uint64_t most, const std::string& help) {
  const auto read = [=, &count](const std::string& text) {
    std::uint64_t value = 0;
    if (!read_whole(text, value) || value < least || value > most) {
      throw CLI::ValidationError(
          fmt::format("{} must be a whole number from {} to {}", option, least, most));
    }
    count = value;
  };
  return app.add_option_function<std::string>(option, read, help)->option_text("N");
}

double positive(const std::string& option, const std::string& text) {
  double value = 0;
  if (parse_number(text, value) && std::isfinite(value) && value > 0) return value;
  throw CLI::ValidationError(option + " must be a positive, finite number");
}

CLI::Option* add_positive(CLI::App& app, const std::string& option, std::optional<double>& value,
                          const std::string& form, const std::string& help) {
  const auto read = [=, &value](const std::string& text) { value = positive(option, text); };
  return app.add_option_function<std::string>(option, read, help)->option_text(form);
}

/// An empty name, as from a shell variable that is not set, would pass for none.
CLI::Option* add_output(CLI::App& app, const std::string& option, std::string& path,
                        const std::string& form, const std::string& help) {
  const auto is_named = [](const std::string& text) {
    return text.empty() ? "needs a file's name" : "";
  };
  return app.add_option(option, path, help)->option_text(form)->check(is_named);
}

CLI::Option* add_robust(CLI::App& app, RobustOptions& options, const std::string& help) {
  auto* robust = app.add_flag("--robust", options.robust, help);
  add_positive(app, "--threshold", options.consensus.threshold, "DISTANCE",
               "For --robust: an inlier's greatest distance (default: estimated)")
      ->needs(robust);
  return robust;
}

CLI::Option* add_seed(CLI::App& app, std::uint64_t& seed) {
  return add_count(app, "--seed", seed, 0, UINT64_MAX, "Chooses the random numbers (default: 1)");
}

void add_trials(CLI::App& app, auto& trials, const std::string& default_text) {
  add_count(app, "--trials", trials, 1, 1'000'000'000'000,
            "How many noisy sets to fit (default: " + default_text + ")");
}

void add_model(CLI::App& app, PointOptions& options) {
  app.add_option("MODEL", options.model, "The shape, such as circle: see `locusfit list`")
      ->required();
  add_columns(app, "--columns", options.columns.coordinates, "A,B[,C]",
              "The coordinates' columns, by heading or by number from 1");
  app.add_flag("--skip-missing", options.skip_missing, "Drop the rows with an empty or NaN cell");
}

void add_model_and_file(CLI::App& app, PointOptions& options) {
  add_model(app, options);
  app.add_option("FILE", options.file, "A text file of points, or - for standard input")
      ->required();
}

void add_options(CLI::App& app, PointOptions& options) {
  add_model_and_file(app, options);
  add_columns(app, "--weights", options.columns.weights, "COLUMN",
              "Each point's weight, proportional to 1/variance");
  add_columns(app, "--covariance", options.columns.covariances, "SXX,SXY,SYY[,...]",
              "The columns of each point's covariance: its upper triangle, row by row");
}

void add_options(CLI::App& app, FitCommand& fit) {
  add_options(app, static_cast<PointOptions&>(fit));
  app.add_option("--estimator", fit.estimator, "How to fit (default: " + fit.estimator + ")")
      ->option_text("NAME[:key=value,...]");
  add_positive(app, "--sigma", fit.sigma, "S",
               "The noise's standard deviation, if known (default: estimated)");
  add_list(app, "--fix", fit.fixed, "NAME=VALUE", "A parameter that is known; may be repeated");
  add_list(app, "--bound", fit.bounds, "NAME=LOW:HIGH",
           "A parameter's range, of which one end may be left out; may be repeated");
  add_list(app, "--start", fit.start, "NAME=VALUE", "A starting value to try; may be repeated");
  auto* robust = add_robust(app, fit, "Find the shape among outliers");
  add_seed(app, fit.consensus.seed)->needs(robust);
  app.add_option("--group-by", fit.columns.group, "Fit the rows of each label in a column apart")
      ->option_text("COLUMN");
  auto* json =
      app.add_flag("--json", fit.json, "Print each fit as a line of JSON, with every digit");
  app.add_flag("--csv", fit.csv, "Print each fit as a row of CSV, with every digit")
      ->excludes(json);
  add_output(app, "--points", fit.points_file, "OUT.csv",
             "Also write each row's foot point, distance and inlier flag");
  add_output(app, "--plot", fit.plot_file, "OUT.svg|png|pdf",
             "Also draw the points, the shape and the residuals");
}

void add_options(CLI::App& app, ProjectCommand& project) {
  add_options(app, static_cast<PointOptions&>(project));
  app.add_option("--fit", project.fit_file, "What `locusfit fit --json` printed")
      ->required()
      ->option_text("FIT.json REQUIRED");
  app.add_option("--method", project.method, "How to project (default: " + project.method + ")")
      ->option_text("NAME[:key=value,...]");
}

void add_options(CLI::App& app, CompareCommand& compare) {
  add_model_and_file(app, compare);
  add_trials(app, compare.trials, "a few seconds' worth");
  add_robust(app, compare, "Compare on the inliers of a robust fit");
  add_seed(app, compare.consensus.seed);
  app.add_flag("--json", compare.json, "Print the comparison as one line of JSON");
}

void add_options(CLI::App& app, SimulateCommand& simulate) {
  add_model(app, simulate);
  add_list(app, "--true", simulate.truth, "NAME=VALUE",
           "A parameter of the true shape; may be repeated");
  auto* at = app.add_option("--at", simulate.file,
                            "Points to move onto the true shape, or onto their own fit")
                 ->option_text("FILE");
  auto* points = add_count(app, "--points", simulate.points, 1, 10'000'000,
                           "Or how many points to space along it");
  auto* arc =
      app.add_option_function<double>(
             "--arc", [&simulate](double degrees) { simulate.arc = degrees; }, "And over what arc")
          ->option_text("DEGREES");
  points->needs(arc)->excludes(at);
  arc->needs(points);
  const auto read_sigmas = [&simulate](const std::vector<std::string>& texts) {
    for (const std::string& text : texts) simulate.sigmas.push_back(positive("--sigma", text));
  };
  app.add_option_function<std::vector<std::string>>("--sigma", read_sigmas, "The noise levels")
      ->allow_extra_args(false)
      ->option_text("S[,S...] REQUIRED")
      ->delimiter(',')
      ->required();
  auto* estimators = add_list(app, "--estimator", simulate.estimators, "NAME[:key=value,...]",
                              "May be repeated (default: all that apply)");
  add_trials(app, simulate.trials, std::to_string(simulate.trials));
  add_seed(app, simulate.seed);
  auto* out = add_output(app, "--trials-out", simulate.trials_file, "OUT.csv",
                         "Also write every fit's errors");
  auto* defect = app.add_flag("--defect", simulate.defect,
                              "Run the Pythagorean test on the projection methods instead")
                     ->excludes(estimators, out);
  add_list(app, "--method", simulate.methods, "NAME[:key=value,...]",
           "For --defect; may be repeated (default: all)")
      ->needs(defect);
  app.add_flag("--json", simulate.json, "Print a line of JSON for each estimator and noise level");
}

void add_options(CLI::App& app, ReproduceCommand& reproduce) {
  app.add_option("STUDY", reproduce.study, "One study (default: all)");
  app.add_option("--out", reproduce.folder, "Where to write the data, figures and index.html")
      ->required()
      ->option_text("FOLDER REQUIRED");
  app.add_flag("--quick", reproduce.quick, "A smaller run of the same code");
  add_seed(app, reproduce.seed);
  add_list(app, "--set", reproduce.settings, "KEY=VALUE",
           "Changes a study's sizes, noise levels or methods; may be repeated");
}

void add_options(CLI::App& /*app*/, ListCommand& /*list*/) {}

template <class Options>
void add_command(CLI::App& app, Command& chosen, const std::string& name, const std::string& help) {
  const auto options = std::make_shared<Options>();
  CLI::App& command = *app.add_subcommand(name, help);
  add_options(command, *options);
  command.footer("Also: --threads N, --plugin LIBRARY, --version");
  command.callback([options, &chosen] { chosen = *options; });
}

}  // namespace

std::optional<Invocation> parse_arguments(const std::vector<std::string>& arguments,
                                          std::ostream& out) {
  Invocation invocation;
  CLI::App app("Fits curves and surfaces to noisy points, with error bars.", "locusfit");
  app.fallthrough();  // The options here may also follow a command.
  app.require_subcommand(0, 1);
  app.set_version_flag("--version", "locusfit " + std::string(version()));
  app.add_option("--threads", invocation.threads, "The most threads to use (default: every core)")
      ->option_text("N");
  app.add_option("--plugin", invocation.plugins, "Load more models or methods; may be repeated")
      ->allow_extra_args(false)
      ->option_text("LIBRARY");
  app.footer("Example: locusfit fit circle points.csv");

  Command& chosen = invocation.command;
  add_command<FitCommand>(app, chosen, "fit", "Fit a model to the points in a file");
  add_command<ProjectCommand>(app, chosen, "project", "Move points onto a fitted shape, as CSV");
  add_command<CompareCommand>(app, chosen, "compare",
                              "Fit with every estimator, and say which is best for these points");
  add_command<SimulateCommand>(app, chosen, "simulate",
                               "Measure estimators on a known shape with simulated noise");
  add_command<ReproduceCommand>(app, chosen, "reproduce",
                                "Repeat the published experiments, and check their claims");
  add_command<ListCommand>(app, chosen, "list", "List models, estimators and projection methods");

  try {
    std::vector<std::string> reversed(arguments.rbegin(),
                                      arguments.rend());  // As CLI11 takes them.
    app.parse(reversed);
    if (app.get_subcommands().empty()) throw CLI::RequiredError("A command, such as fit,");
    if (invocation.threads < 0) throw CLI::ValidationError("--threads can't be negative");
  } catch (const CLI::Success& request) {
    app.exit(request, out);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw std::invalid_argument(std::string(error.what()) + "; see `locusfit --help`");
  }
  return invocation;
}

}  // namespace locusfit::cli
