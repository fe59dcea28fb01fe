#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include <locusfit/framework/points.hpp>

#include "input/columns.hpp"
#include "input/source.hpp"

namespace locusfit::cli {

/// The line of each row, kept as runs of consecutive lines: most files are a single run.
class RowLines {
 public:
  void append(std::size_t line);
  std::size_t line_of(std::size_t row) const;

 private:
  struct Run {
    std::size_t first_row, first_line;
  };

  std::vector<Run> runs_;
  std::size_t rows_ = 0;
};

/// The points of a file, with what it says of their noise.
struct PointFile {
  std::string name;
  /// One vector for each coordinate, so that growing never copies all the points at once.
  std::vector<std::vector<double>> axes;
  std::vector<double> weights, covariances;
  RowLines lines;
  std::vector<std::string> warnings;

  PointView points() const;
  Noise noise() const { return {.weights = weights, .covariances = covariances}; }

  /// The library's objection to a point, restated with the file and line.
  InputError locate(const InvalidPoint& invalid) const;
};

PointFile read_points(Source& source, const ColumnNames& names, std::size_t dimension);

}  // namespace locusfit::cli
