#include "input/rows.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>

#include <locusfit/framework/status.hpp>

#include "input/numbers.hpp"
#include "input/short_decimal.hpp"

namespace locusfit::cli {
namespace {

bool is_missing(std::string_view cell) {
  double value = 0;
  return cell.empty() || is_placeholder(cell) || (parse_number(cell, value) && std::isnan(value));
}

}  // namespace

Rows::Rows(const Table& table, const Columns& columns, bool skip_missing)
    : table_(table),
      width_(table.shape.width),
      label_column_(columns.group),
      skip_missing_(skip_missing) {
  std::set used(columns.coordinates.begin(), columns.coordinates.end());
  used.insert(columns.weights.begin(), columns.weights.end());
  used.insert(columns.covariances.begin(), columns.covariances.end());
  used_.assign(used.begin(), used.end());
}

void Rows::restart(const DecimalMarks& marks_above) {
  labels.clear();
  skipped.clear();
  spoilt.clear();
  lines = {};
  marks = marks_above;
}

void Rows::read_line(std::string_view line, std::size_t number) {
  if (is_blank(line) || is_comment(line)) return;
  split_row(line, number);
  const std::string_view label = label_column_ ? cells_[*label_column_] : "";
  const bool lacks_label = label_column_ && label.empty();

  double* const numbers = room_for(1);
  std::optional<std::size_t> bad;
  bool has_gap = lacks_label;
  for (const std::size_t column : used_) {
    if (parse_number(cells_[column], numbers[column]) && std::isfinite(numbers[column])) {
      marks.observe(cells_[column]);
      if (marks.are_mixed()) refuse(number, fault_in(column));
    } else {
      numbers[column] = missing;
      bad = bad.value_or(column);
      has_gap |= is_missing(cells_[column]);
    }
  }
  if (has_gap && skip_missing_) return skipped.push_back({number, label});
  if (lacks_label) refuse(number, fault_in(*label_column_));  // It could belong to any group.
  if (bad && !label_column_) refuse(number, fault_in(*bad));
  if (bad) spoilt.push_back({number, label, fault_in(*bad)});

  if (label_column_) labels.push_back(label);
  lines.append(number);
}

std::size_t Rows::read_block(std::string_view block, std::size_t lines_above) {
  const bool may_be_plain = !std::ranges::contains(table_.shape.is_numeric, false);
  std::size_t number = lines_above;
  while (true) {
    const std::size_t plain = may_be_plain ? read_plain_rows(block) : 0;
    lines.append(number + 1, plain);
    number += plain;
    if (block.empty()) return number;
    ++number;
    read_line(take_line(block, table_.file, number), number);
  }
}

/// A shortcut for rows of nothing but finite numbers, whose ends mark the cells' ends. It takes as
/// many as the block starts with, and leaves every other line, and every refusal, to read_line().
[[gnu::flatten]] std::size_t Rows::read_plain_rows(std::string_view& block) {
  const char separator = table_.shape.separator, mark = marks.mark();
  if (mark == separator) return 0;
  cells_.resize(width_);
  // Copies in registers: this loop is most of a long file's time.
  const std::size_t last_column = width_ - 1;
  const char *first = block.data(), *const last = first + block.size();
  std::string_view* const cells = cells_.data();
  double* numbers = room_for(block.size() / (2 * width_) + 1);

  const auto read_row = [&] {
    const char* next = first;
    for (std::size_t column = 0;; ++column) {
      while (*next == ' ') ++next;
      const char* end = scan_short_decimal(next, last, mark, numbers[column]);
      if (end == nullptr) [[unlikely]] {
        end = scan_number(next, last, mark, numbers[column]);
        if (end == nullptr || !std::isfinite(numbers[column])) return false;
      }
      cells[column] = {next, end};
      next = end + 1;
      if (column == last_column) break;
      if (*end != separator) return false;
    }
    if (next[-1] == '\r') ++next;
    if (next[-1] != '\n' || next - first > std::ptrdiff_t{max_line_length}) return false;
    first = next;
    return true;
  };

  std::size_t count = 0;
  for (bool needs_cells = true; first != last && read_row(); ++count, numbers += last_column + 1) {
    if (!needs_cells) continue;
    if (label_column_) labels.push_back(cells[*label_column_]);
    for (const std::size_t column : used_) marks.observe(cells[column]);
    needs_cells = label_column_ || !marks.is_settled(separator);
  }
  block = {first, last};
  return count;
}

/// Where the next row's numbers go.
double* Rows::room_for(std::size_t rows) {
  numbers_.resize(std::max(numbers_.size(), (lines.size() + rows) * width_));
  return numbers_.data() + lines.size() * width_;
}

void Rows::split_row(std::string_view line, std::size_t number) {
  const TableShape& shape = table_.shape;
  if (!split(line, shape.separator, cells_)) refuse(number, "a quote is not closed on its line");
  if (!shape.fits(cells_)) {
    refuse(number, fmt::format("the other rows have {} cells, but {} has {}", shape.width,
                               excerpt(line), cells_.size()));
  }
  if (labels_summary(cells_[0])) {
    refuse(number, excerpt(cells_[0]) + " labels a summary, not a point; start the line with #");
  }
  cells_.resize(shape.width);
}

std::string Rows::fault_in(std::size_t column) const {
  const std::string_view cell = cells_[column];
  const std::string_view advice = is_missing(cell) ? "; --skip-missing drops such rows" : "";
  if (cell.empty()) return fmt::format("column {} is empty{}", column + 1, advice);

  std::string_view fault =
      "is ambiguous: the numbers have both points and commas; use one decimal mark and no "
      "thousands separators";
  if (double value = 0; !parse_number(cell, value)) {
    const bool may_be_grouped = starts_like_number(cell) && cell.contains(',');
    fault =
        may_be_grouped ? "is not a number: thousands separators are not read" : "is not a number";
  } else if (!std::isfinite(value)) {
    fault = "is not a finite number that a double can hold";
  }
  return fmt::format("{} in column {} {}{}", excerpt(cell), column + 1, fault, advice);
}

void Rows::refuse(std::size_t line, std::string cause) const {
  if (line < table_.sample[table_.shape.first_sound_row].number) {
    cause += " (if the line is no point, start it with #)";
  }
  throw InputError(table_.file, line, cause);
}

}  // namespace locusfit::cli
