#include "output/text_table.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace locusfit::cli {
namespace {

/// In characters, of which ± is one.
std::size_t width_of(std::string_view cell) {
  return std::ranges::count_if(cell, [](char byte) { return (byte & 0xC0) != 0x80; });
}

}  // namespace

std::string figure(double value, std::string_view format, std::string_view absent) {
  return std::isnan(value) ? std::string(absent) : fmt::format(fmt::runtime(format), value);
}

std::string table(const std::vector<Row>& rows, std::size_t set_left) {
  const Row& header = rows.front();
  std::vector<std::size_t> widths(header.size());
  for (std::size_t i = 1; i < rows.size(); ++i) {
    for (std::size_t j = 0; j < rows[i].size(); ++j) {
      if (rows[i][j].empty()) continue;
      widths[j] = std::max({widths[j], width_of(rows[i][j]), width_of(header[j])});
    }
  }

  std::string text;
  for (const Row& row : rows) {
    for (std::size_t j = 0; j < row.size(); ++j) {
      if (widths[j] == 0) continue;
      text += fmt::format(fmt::runtime(j < set_left ? "  {:<{}}" : "  {:>{}}"), row[j], widths[j]);
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

}  // namespace locusfit::cli
