#pragma once

#include "commands/commands.hpp"
#include "input/point_file.hpp"

namespace locusfit::cli {

inline PointFile read_points(const PointOptions& options, int dimension, const Console& console) {
  InputFile source(options.file, console.in);
  PointFile file = read_points(source, options, dimension);
  for (const std::string& warning : file.warnings) console.tell("warning", warning);
  return file;
}

/// Reads a command's points and returns use(group). A point that the library refuses is reported by
/// its line.
template <class Use>
auto with_points(const PointOptions& options, int dimension, const Console& console, Use use) {
  const PointFile file = read_points(options, dimension, console);
  try {
    return use(file.groups.front());
  } catch (const InvalidPoint& invalid) {
    throw file.locate(invalid, file.groups.front());
  }
}

}  // namespace locusfit::cli
