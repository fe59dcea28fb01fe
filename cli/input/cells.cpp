#include "input/cells.hpp"

#include <algorithm>
#include <array>

namespace locusfit::cli {
namespace {

constexpr auto npos = std::string_view::npos;

bool is_space(char c) { return c == ' ' || c == '\t'; }

std::size_t find_separator(std::string_view line, char separator, std::size_t from) {
  if (separator != ' ') return std::min(line.find(separator, from), line.size());
  while (from < line.size() && !is_space(line[from])) ++from;
  return from;
}

/// Skips doubled quotes, which stand for a quote within the cell.
std::size_t find_closing_quote(std::string_view cell) {
  auto quote = cell.find('"', 1);
  while (quote != npos && cell.substr(quote).starts_with("\"\"")) quote = cell.find('"', quote + 2);
  return quote;
}

bool starts_with_spreadsheet_error(std::string_view text) {
  static constexpr std::array errors{"#N/A",  "#DIV/0!", "#VALUE!", "#NUM!",
                                     "#REF!", "#NAME?",  "#NULL!"};
  return std::ranges::any_of(errors, [&](const char* error) { return text.starts_with(error); });
}

}  // namespace

bool split(std::string_view line, char separator, Cells& cells) {
  cells.clear();
  if (separator == ' ') line = trim(line);
  while (true) {
    while (!line.empty() && is_space(line[0]) && (separator != '\t' || line[0] == ' ')) {
      line.remove_prefix(1);
    }
    const bool is_quoted = line.starts_with('"');
    const std::size_t closing_quote = is_quoted ? find_closing_quote(line) : 0;
    if (closing_quote == npos) {
      cells.push_back(line);
      return false;
    }
    const std::size_t end = find_separator(line, separator, closing_quote);
    std::string_view cell = trim(line.substr(0, end));
    if (is_quoted && cell.size() == closing_quote + 1) cell = trim(cell.substr(1, cell.size() - 2));
    cells.emplace_back(cell.data(), cell.size());
    if (end == line.size()) return true;
    line.remove_prefix(end + 1);
  }
}

std::size_t filled_width(const Cells& cells) {
  std::size_t width = cells.size();
  while (width > 0 && cells[width - 1].empty()) --width;
  return width;
}

std::string unescaped(std::string_view cell) {
  std::string text;
  for (std::size_t i = 0; i < cell.size(); i += cell.substr(i).starts_with("\"\"") ? 2 : 1) {
    text += cell[i];
  }
  return text;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

bool is_blank(std::string_view line) {
  return std::ranges::all_of(
      line, [](char c) { return is_space(c) || c == ',' || c == ';' || c == '"'; });
}

bool is_comment(std::string_view line) {
  line = trim(line);
  return line.starts_with('%') || (line.starts_with('#') && !starts_with_spreadsheet_error(line));
}

bool is_placeholder(std::string_view cell) {
  static constexpr std::array words{"NA", "N/A", "n/a", "NULL", "null", "None", "?"};
  return std::ranges::contains(words, cell) || starts_with_spreadsheet_error(cell);
}

bool labels_summary(std::string_view cell) {
  static constexpr std::array<std::string_view, 4> labels{"total", "sum", "mean", "average"};
  const auto same_letter = [](char lower, char c) { return c == lower || c == lower - 'a' + 'A'; };
  return std::ranges::any_of(
      labels, [&](auto label) { return std::ranges::equal(label, cell, same_letter); });
}

}  // namespace locusfit::cli
