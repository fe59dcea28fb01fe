#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include <locusfit/framework/points.hpp>

#include "input/columns.hpp"
#include "input/input_file.hpp"
#include "input/row_lines.hpp"

namespace locusfit::cli {

/// The points for one fit, with what the file says of their noise.
struct Group {
  std::string label{};
  /// One vector for each coordinate, so that growing never copies all the points at once.
  std::vector<std::vector<double>> axes{};
  std::vector<double> weights{}, covariances{};
  RowLines lines{};
  std::string fault{};  ///< The first bad cell, which is held as NaN, with its file and line.

  PointView points() const;
  Noise noise(std::optional<double> sigma = {}) const { return {sigma, weights, covariances}; }
};

struct PointFile {
  struct Skipped {
    std::size_t line;
    std::string label;
  };

  std::string name;
  std::vector<std::string> axis_names;  ///< The coordinates' headings, or else x, y, z.
  bool is_grouped = false;
  std::vector<Group> groups;  ///< In the order of their first rows. Exactly one unless grouped.
  std::vector<Skipped> skipped;
  std::vector<std::string> warnings;

  /// The library's objection to a point, restated with the file and line.
  InputError locate(const InvalidPoint& invalid, const Group& group) const {
    return {name, group.lines.line_of(invalid.index), invalid.fault};
  }
};

struct ReadOptions {
  ColumnNames columns{};
  bool skip_missing = false;
  /// The lines, comments and blank ones aside, from which the layout is worked out.
  std::size_t sample_size = 1000;
  std::size_t block_size = 1 << 18;  ///< In bytes: few enough to stay in a core's cache.
};

PointFile read_points(InputFile& source, const ReadOptions& options, std::size_t dimension);

}  // namespace locusfit::cli
