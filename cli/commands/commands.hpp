#pragma once

#include <optional>
#include <string>
#include <variant>

#include <locusfit/framework/fitter.hpp>
#include <locusfit/framework/registry.hpp>

#include "console.hpp"
#include "input/point_file.hpp"

// A command is a struct of options, an overload of execute(), and a subcommand in arguments.cpp.
// It refuses bad usage or input by throwing.

namespace locusfit::cli {

/// The model, and where its points are.
struct PointOptions : ReadOptions {
  std::string model, file;
};

struct RobustOptions {
  bool robust = false;
  Consensus consensus;
};

struct FitCommand : PointOptions, RobustOptions {
  std::string estimator = FitOptions().estimator;
  std::optional<double> sigma;
  std::vector<std::string> fixed, bounds, start;
  bool json = false, csv = false;
  std::string points_file, plot_file;
};

struct ProjectCommand : PointOptions {
  std::string fit_file;
  std::string method = "exact";
};

/// The consensus's seed is also the simulation's.
struct CompareCommand : PointOptions, RobustOptions {
  std::optional<std::uint64_t> trials;
  bool json = false;
};

/// Its file, if any, is that of --at.
struct SimulateCommand : PointOptions {
  std::vector<std::string> truth, estimators, methods;
  std::optional<std::size_t> points;
  std::optional<double> arc;
  std::vector<double> sigmas;
  std::uint64_t trials = 10'000, seed = 1;
  bool defect = false, json = false;
  std::string trials_file;
};

struct ReproduceCommand {
  std::string study;  ///< Empty for all.
  std::string folder;
  bool quick = false;
  std::uint64_t seed = 1;
  std::vector<std::string> settings;
};

struct ListCommand {};

using Command = std::variant<FitCommand, ProjectCommand, CompareCommand, SimulateCommand,
                             ReproduceCommand, ListCommand>;

ExitStatus execute(const FitCommand& command, const Registry& registry, const Console& console);
ExitStatus execute(const ProjectCommand& command, const Registry& registry, const Console& console);
ExitStatus execute(const CompareCommand& command, const Registry& registry, const Console& console);
ExitStatus execute(const SimulateCommand& command, const Registry& registry,
                   const Console& console);
ExitStatus execute(const ReproduceCommand& command, const Registry& registry,
                   const Console& console);
ExitStatus execute(const ListCommand& command, const Registry& registry, const Console& console);

}  // namespace locusfit::cli
