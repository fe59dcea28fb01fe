#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace locusfit::studies {

/// Text, a count or a measurement.
struct Cell {
  std::variant<std::string, long long, double> value;

  Cell(const std::convertible_to<std::string_view> auto& text) : value(std::string(text)) {}
  Cell(std::integral auto count) : value(static_cast<long long>(count)) {}
  Cell(double number) : value(number) {}
};

struct Table {
  std::string name;  ///< Its file's, without the extension.
  std::vector<std::string> columns;
  std::string caption{};  ///< A table that has one is also shown on the page.
  std::vector<std::vector<Cell>> rows{};
};

/// Numbers round-trip, and a missing one is an empty cell.
std::string to_csv(const Table& table);

}  // namespace locusfit::studies
