#include "input/columns.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <locusfit/framework/read_whole.hpp>

#include "input/headings.hpp"

namespace locusfit::cli {
namespace {

using Positions = std::vector<std::size_t>;

std::string describe(const Positions& columns, const Table& table) {
  const auto& headings = table.preamble.headings;
  std::string text;
  for (const std::size_t column : columns) {
    text += fmt::format("{}{}", text.empty() ? "" : ", ", column + 1);
    if (!headings.empty()) text += fmt::format(" {}", excerpt(headings[column]));
  }
  return text;
}

/// The column with exactly this heading, else with this heading in any case and with any unit.
std::optional<std::size_t> find_heading(const std::string& name, const Table& table) {
  const auto& headings = table.preamble.headings;
  Positions exact, loose;
  for (std::size_t column = 0; column < headings.size(); ++column) {
    if (headings[column] == name) exact.push_back(column);
    if (bare_name(headings[column]) == bare_name(name)) loose.push_back(column);
  }
  const Positions& found = exact.empty() ? loose : exact;
  if (found.size() > 1) {
    throw InputError(table.file,
                     fmt::format("{} could be any of the columns {}; give numbers, as in "
                                 "--columns 1,2",
                                 excerpt(name), describe(found, table)));
  }
  return found.empty() ? std::nullopt : std::optional(found.front());
}

std::size_t find_column(const std::string& name, const Table& table) {
  const auto& headings = table.preamble.headings;
  const std::size_t width = table.shape.width;
  std::size_t number = 0;
  if (name.empty() || read_whole(name, number)) {
    if (number >= 1 && number <= width) return number - 1;
    throw InputError(table.file, fmt::format("has columns 1 to {}, not {}", width, name));
  }
  if (const auto column = find_heading(name, table)) return *column;
  throw InputError(
      table.file,
      fmt::format("has no column {}; {}", excerpt(name),
                  headings.empty() ? "it has no header, so give a number from 1"
                                   : fmt::format("its header has {}", fmt::join(headings, ", "))));
}

Positions find_each(const std::vector<std::string>& names, const Table& table) {
  Positions columns;
  for (const std::string& name : names) columns.push_back(find_column(name, table));
  return columns;
}

Positions spare_numeric_columns(const Columns& taken, const Table& table) {
  Positions spare;
  for (std::size_t column = 0; column < table.shape.width; ++column) {
    const bool is_taken = std::ranges::contains(taken.weights, column) ||
                          std::ranges::contains(taken.covariances, column) || taken.group == column;
    if (table.shape.is_numeric[column] && !is_taken) spare.push_back(column);
  }
  return spare;
}

void choose_coordinates(Columns& columns, std::size_t dimension, const Table& table) {
  constexpr std::array axes{"x", "y", "z"};
  Positions& chosen = columns.coordinates;
  bool has_other_axis = false;
  for (std::size_t axis = 0; axis < axes.size(); ++axis) {
    const auto column = find_heading(axes[axis], table);
    if (column && axis < dimension) chosen.push_back(*column);
    if (column && axis >= dimension) has_other_axis = true;
  }
  const bool header_disagrees = has_other_axis || (!chosen.empty() && chosen.size() != dimension);

  if (chosen.size() != dimension) chosen = spare_numeric_columns(columns, table);
  if (chosen.size() != dimension) {
    throw InputError(table.file,
                     fmt::format("the model needs {} coordinates, but the numeric columns are "
                                 "[{}]; choose with --columns",
                                 dimension, describe(chosen, table)));
  }
  if (header_disagrees) {
    columns.note = fmt::format("the coordinates are taken from columns {}; --columns sets others",
                               describe(chosen, table));
  }
}

void check_count(std::string_view option, std::size_t given, std::size_t needed) {
  if (given == 0 || given == needed) return;
  throw std::invalid_argument(fmt::format("{} needs {} column{} for this model, not {}", option,
                                          needed, needed == 1 ? "" : "s", given));
}

}  // namespace

void check_column_counts(const ColumnNames& names, std::size_t dimension) {
  check_count("--columns", names.coordinates.size(), dimension);
  check_count("--weights", names.weights.size(), 1);
  check_count("--covariance", names.covariances.size(), dimension * (dimension + 1) / 2);
}

Columns find_columns(const ColumnNames& names, std::size_t dimension, const Table& table) {
  Columns columns{.coordinates = find_each(names.coordinates, table),
                  .weights = find_each(names.weights, table),
                  .covariances = find_each(names.covariances, table)};
  if (names.group) columns.group = find_column(*names.group, table);
  if (columns.coordinates.empty()) choose_coordinates(columns, dimension, table);
  if (std::set(columns.coordinates.begin(), columns.coordinates.end()).size() < dimension) {
    throw std::invalid_argument("--columns names the same column twice");
  }
  if (columns.group && std::ranges::contains(columns.coordinates, *columns.group)) {
    throw std::invalid_argument("--group-by names the column of a coordinate");
  }
  return columns;
}

std::string axis_name(std::size_t axis, std::size_t dimension) {
  return dimension <= 3 ? std::string(1, "xyz"[axis]) : fmt::format("x{}", axis + 1);
}

}  // namespace locusfit::cli
