#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "input/point_file.hpp"

namespace locusfit::cli {

using Axes = std::vector<std::vector<double>>;

inline const std::size_t sample_size = ReadOptions().sample_size;

inline PointFile read_file(const std::string& text, const ReadOptions& options,
                           std::size_t dimension = 2) {
  std::istringstream in(text);
  InputFile source("-", in);
  return read_points(source, options, dimension);
}

struct Ungrouped : Group {
  std::vector<std::string> warnings;
};

inline Ungrouped read_text(const std::string& text, const ColumnNames& names = {},
                           std::size_t dimension = 2) {
  const PointFile file = read_file(text, {names}, dimension);
  return {file.groups.at(0), file.warnings};
}

/// The message with which a text is refused.
inline std::string refusal(const std::string& text, const ColumnNames& names = {}) {
  try {
    read_text(text, names);
  } catch (const std::exception& error) {
    return error.what();
  }
  return "accepted";
}

inline std::string repeated(const std::string& text, std::size_t times) {
  std::string result;
  while (times-- > 0) result += text;
  return result;
}

}  // namespace locusfit::cli
