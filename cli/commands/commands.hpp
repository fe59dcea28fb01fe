#pragma once

#include <optional>
#include <string>
#include <variant>

#include <locusfit/framework/registry.hpp>

#include "console.hpp"
#include "input/columns.hpp"

// A command is a struct of options, an overload of execute(), and a subcommand in arguments.cpp.
// It refuses bad usage or input by throwing.

namespace locusfit::cli {

/// The model, and where its points are.
struct PointOptions {
  std::string model, file;
  ColumnNames columns;
};

struct FitCommand : PointOptions {
  std::string estimator = "adjusted";
  std::optional<double> sigma;
  bool json = false;
};

struct ProjectCommand : PointOptions {
  std::string fit_file;
  std::string method = "exact";
};

struct ListCommand {};

using Command = std::variant<FitCommand, ProjectCommand, ListCommand>;

ExitStatus execute(const FitCommand& command, const Registry& registry, const Console& console);
ExitStatus execute(const ProjectCommand& command, const Registry& registry, const Console& console);
ExitStatus execute(const ListCommand& command, const Registry& registry, const Console& console);

}  // namespace locusfit::cli
