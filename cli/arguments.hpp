#pragma once

#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "commands/commands.hpp"

namespace locusfit::cli {

struct Invocation {
  Command command;
  int threads = 0;
  std::vector<std::string> plugins;
};

/// Returns nothing after answering --help or --version on `out`. Throws std::invalid_argument for
/// bad usage. The arguments are those after the program's name.
std::optional<Invocation> parse_arguments(const std::vector<std::string>& arguments,
                                          std::ostream& out);

}  // namespace locusfit::cli
