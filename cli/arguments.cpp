// The only file that includes CLI11, which is slow to compile.

#include "arguments.hpp"

#include <memory>
#include <stdexcept>

#include <CLI/CLI.hpp>

namespace locusfit::cli {
namespace {

/// Takes one comma-separated argument, so that it never swallows the file's name.
void add_columns(CLI::App& app, const std::string& option, std::vector<std::string>& columns,
                 const std::string& form, const std::string& help) {
  app.add_option(option, columns, help)->delimiter(',')->allow_extra_args(false)->option_text(form);
}

void add_options(CLI::App& app, PointOptions& options) {
  app.add_option("MODEL", options.model, "The shape, such as circle: see `locusfit list`")
      ->required();
  app.add_option("FILE", options.file, "A text file of points, or - for standard input")
      ->required();
  add_columns(app, "--columns", options.columns.coordinates, "A,B[,C]",
              "The coordinates' columns, by heading or by number from 1");
  add_columns(app, "--weights", options.columns.weights, "COLUMN",
              "Each point's weight, proportional to 1/variance");
  add_columns(app, "--covariance", options.columns.covariances, "SXX,SXY,SYY[,...]",
              "The columns of each point's covariance: its upper triangle, row by row");
}

void add_options(CLI::App& app, FitCommand& fit) {
  add_options(app, static_cast<PointOptions&>(fit));
  app.add_option("--estimator", fit.estimator, "How to fit (default: " + fit.estimator + ")")
      ->option_text("NAME[:key=value,...]");
  app.add_option_function<double>(
         "--sigma", [&fit](double sigma) { fit.sigma = sigma; },
         "The noise's standard deviation, if known (default: estimated)")
      ->option_text("S");
  app.add_flag("--json", fit.json, "Print the fit as one line of JSON, with every digit");
}

void add_options(CLI::App& app, ProjectCommand& project) {
  add_options(app, static_cast<PointOptions&>(project));
  app.add_option("--fit", project.fit_file, "What `locusfit fit --json` printed")
      ->required()
      ->option_text("FIT.json REQUIRED");
  app.add_option("--method", project.method, "How to project (default: " + project.method + ")")
      ->option_text("NAME[:key=value,...]");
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
