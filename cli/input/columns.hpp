#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "input/table.hpp"

namespace locusfit::cli {

/// Columns as the user gave them: each a heading or a number from 1.
struct ColumnNames {
  std::vector<std::string> coordinates{}, weights{}, covariances{};
  std::optional<std::string> group{};
};

/// Columns by position, from 0.
struct Columns {
  std::vector<std::size_t> coordinates, weights, covariances;
  std::optional<std::size_t> group{};
  std::string note{};  ///< Where the coordinates were chosen in a way that may surprise.
};

/// Throws std::invalid_argument unless there are as many names as the dimension calls for.
void check_column_counts(const ColumnNames& names, std::size_t dimension);

/// Coordinates that are not named are those headed x, y, z, or else all the spare numeric columns.
Columns find_columns(const ColumnNames& names, std::size_t dimension, const Table& table);

/// x, y, z; or x1, x2, … beyond three dimensions.
std::string axis_name(std::size_t axis, std::size_t dimension);

}  // namespace locusfit::cli
