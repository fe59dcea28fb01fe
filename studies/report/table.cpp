#include "studies/report/table.hpp"

#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/csv_text.hpp"

namespace locusfit::studies {
namespace {

std::string field(long long count) { return fmt::to_string(count); }

std::string field(double number) { return std::isnan(number) ? "" : fmt::to_string(number); }

std::string field(const std::string& text) { return csv_text(text); }

std::string line(const std::vector<Cell>& cells) {
  std::vector<std::string> fields;
  fields.reserve(cells.size());
  for (const Cell& cell : cells) {
    fields.push_back(std::visit([](const auto& value) { return field(value); }, cell.value));
  }
  return fmt::format("{}\n", fmt::join(fields, ","));
}

}  // namespace

std::string to_csv(const Table& table) {
  std::string text = line({table.columns.begin(), table.columns.end()});
  for (const auto& row : table.rows) text += line(row);
  return text;
}

}  // namespace locusfit::studies
