#pragma once

#include "commands/commands.hpp"
#include "input/point_file.hpp"

namespace locusfit::cli {

/// Reads a command's points and returns use(file). A point that the library refuses is reported by
/// its line.
template <class Use>
auto with_points(const PointOptions& options, int dimension, const Console& console, Use use) {
  Source source(options.file, console.in);
  const PointFile file = read_points(source, options.columns, dimension);
  for (const std::string& warning : file.warnings) console.tell("warning", warning);
  try {
    return use(file);
  } catch (const InvalidPoint& invalid) {
    throw file.locate(invalid);
  }
}

}  // namespace locusfit::cli
