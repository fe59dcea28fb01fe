#include "studies/report/table.hpp"

#include <cmath>

#include <fmt/format.h>

namespace locusfit::studies {
namespace {

std::string field(long long count) { return fmt::to_string(count); }

std::string field(double number) { return std::isnan(number) ? "" : fmt::to_string(number); }

std::string field(std::string text) {
  // A spreadsheet would run such text as a formula.
  if (text.find_first_of("=+-@\t\r") == 0) text.insert(0, "'");
  if (text.find_first_of(",\"\r\n") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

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
