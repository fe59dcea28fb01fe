#include "input/table.hpp"

#include <cmath>

#include <fmt/core.h>

#include "input/numbers.hpp"

namespace locusfit::cli {
namespace {

std::string_view why_not_a_number(std::string_view cell) {
  if (starts_like_number(cell) && cell.find(',') != std::string_view::npos) {
    return "is not a number: thousands separators are not read, and decimal commas need "
           "semicolons or tabs between the columns";
  }
  return "is not a number";
}

}  // namespace

Table::Table(Source& source) : file_(source.name()), lines_(source) {
  std::string last_comment;
  while (sample_.size() < sample_size) {
    const auto line = lines_.next();
    if (!line) break;
    if (is_comment(*line)) {
      if (sample_.empty()) last_comment = trim(*line).substr(1);
    } else if (!is_blank(*line)) {
      sample_.push_back({lines_.line_number(), std::string(*line)});
    }
  }
  shape_ = find_shape(sample_, file_);
  preamble_ = read_preamble(sample_, last_comment, shape_, file_);
  next_in_sample_ = preamble_.size;
}

bool Table::next_row() {
  const auto line = next_line();
  if (!line) {
    check_whole_file();
    return false;
  }
  ++rows_;
  if (!split(*line, shape_.separator, row_)) refuse_row("a quote is not closed on its line");
  if (!shape_.fits(row_)) {
    refuse_row(fmt::format("the other rows have {} cells, but {} has {}", shape_.width,
                           excerpt(*line), row_.size()));
  }
  if (!shape_.is_numeric[0] && labels_summary(row_[0])) {
    refuse_row(excerpt(row_[0]) + " labels a summary, not a point; start the line with #");
  }
  row_.resize(shape_.width);
  return true;
}

double Table::number(std::size_t column) {
  const std::string_view cell = row_[column];
  if (cell.empty()) refuse_row(fmt::format("column {} is empty", column + 1));
  const auto value = parse_number(cell, shape_.separator);
  if (!value) refuse_cell(column, why_not_a_number(cell));
  if (!std::isfinite(*value)) refuse_cell(column, "is not a finite number that a double can hold");
  if (allows_decimal_comma(shape_.separator)) marks_.observe(cell);
  if (marks_.are_mixed()) {
    refuse_cell(column,
                "is ambiguous: the numbers have both points and commas; use one decimal mark and "
                "no thousands separators");
  }
  return *value;
}

std::optional<std::string_view> Table::next_line() {
  if (next_in_sample_ < sample_.size()) {
    const Line& line = sample_[next_in_sample_++];
    line_number_ = line.number;
    return line.text;
  }
  auto line = lines_.next();
  while (line && (is_blank(*line) || is_comment(*line))) line = lines_.next();
  line_number_ = lines_.line_number();
  return line;
}

void Table::check_whole_file() const {
  if (marks_.may_group_thousands(shape_.separator)) {
    throw InputError(
        file_,
        "is ambiguous: beside whole numbers such as 987, those such as 1,234 or 1.234 may have "
        "thousands separators; remove them, or give every number its decimals");
  }
  if (const auto& count = preamble_.count; count && count->points != rows_) {
    throw InputError(
        file_, count->line,
        fmt::format("the point count is {}, but {} rows follow", count->points, rows_));
  }
}

void Table::refuse_cell(std::size_t column, std::string_view fault) const {
  refuse_row(fmt::format("{} in column {} {}", excerpt(row_[column]), column + 1, fault));
}

void Table::refuse_row(std::string cause) const {
  if (next_in_sample_ <= shape_.first_sound_row)
    cause += " (if the line is no point, start it with #)";
  throw InputError(file_, line_number_, cause);
}

}  // namespace locusfit::cli
