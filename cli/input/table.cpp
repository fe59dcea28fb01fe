#include "input/table.hpp"

#include <cmath>

#include <fmt/core.h>

#include "input/numbers.hpp"

namespace locusfit::cli {
namespace {

std::string_view fault_of(std::string_view cell) {
  double value = 0;
  if (!parse_number(cell, value)) {
    const bool may_be_grouped =
        starts_like_number(cell) && cell.find(',') != std::string_view::npos;
    return may_be_grouped ? "is not a number: thousands separators are not read"
                          : "is not a number";
  }
  if (!std::isfinite(value)) return "is not a finite number that a double can hold";
  return "is ambiguous: the numbers have both points and commas; use one decimal mark and no "
         "thousands separators";
}

}  // namespace

Table::Table(Source& source) : file_(source.name()), lines_(source) {
  std::string last_comment;
  for (std::string_view line; sample_.size() < sample_size && lines_.next(line);) {
    if (is_comment(line)) {
      if (sample_.empty()) last_comment = trim(line).substr(1);
    } else if (!is_blank(line)) {
      sample_.push_back({lines_.line_number(), std::string(line)});
    }
  }
  shape_ = find_shape(sample_, file_);
  preamble_ = read_preamble(sample_, last_comment, shape_, file_);
  next_in_sample_ = preamble_.size;
}

bool Table::next_row() {
  std::string_view line;
  if (!next_line(line)) {
    check_whole_file();
    return false;
  }
  ++rows_;
  if (!split(line, shape_.separator, row_)) refuse_row("a quote is not closed on its line");
  if (!shape_.fits(row_)) {
    refuse_row(fmt::format("the other rows have {} cells, but {} has {}", shape_.width,
                           excerpt(line), row_.size()));
  }
  if (!shape_.is_numeric[0] && labels_summary(row_[0])) {
    refuse_row(excerpt(row_[0]) + " labels a summary, not a point; start the line with #");
  }
  row_.resize(shape_.width);
  return true;
}

double Table::number(std::size_t column) {
  const std::string_view cell = row_[column];
  double value = 0;
  if (!parse_number(cell, value) || !std::isfinite(value)) refuse_cell(column);
  marks_.observe(cell);
  if (marks_.are_mixed()) refuse_cell(column);
  return value;
}

bool Table::next_line(std::string_view& line) {
  if (next_in_sample_ < sample_.size()) {
    line = sample_[next_in_sample_].text;
    line_number_ = sample_[next_in_sample_++].number;
    return true;
  }
  while (lines_.next(line)) {
    line_number_ = lines_.line_number();
    if (!is_blank(line) && !is_comment(line)) return true;
  }
  return false;
}

void Table::check_whole_file() const {
  if (marks_.may_group_thousands(shape_.separator)) {
    throw InputError(file_,
                     "is ambiguous: its numbers such as 1,234 or 1.234 may have thousands "
                     "separators; remove those, or write the numbers with more decimals");
  }
  if (const auto& count = preamble_.count; count && count->points != rows_) {
    throw InputError(
        file_, count->line,
        fmt::format("the point count is {}, but {} rows follow", count->points, rows_));
  }
}

void Table::refuse_cell(std::size_t column) const {
  const std::string_view cell = row_[column];
  if (cell.empty()) refuse_row(fmt::format("column {} is empty", column + 1));
  refuse_row(fmt::format("{} in column {} {}", excerpt(cell), column + 1, fault_of(cell)));
}

void Table::refuse_row(std::string cause) const {
  if (next_in_sample_ <= shape_.first_sound_row) {
    cause += " (if the line is no point, start it with #)";
  }
  throw InputError(file_, line_number_, cause);
}

}  // namespace locusfit::cli
