#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "input/columns.hpp"
#include "input/decimal_marks.hpp"
#include "input/row_lines.hpp"

namespace locusfit::cli {

/// Turns a part of a table's lines into numbers. Parts can be read side by side.
class Rows {
 public:
  struct Remark {
    std::size_t line;
    std::string_view label;
    std::string fault{};
  };

  Rows(const Table& table, const Columns& columns, bool skip_missing);

  /// Forgets every row, and goes on from what the lines above have shown.
  void restart(const DecimalMarks& marks_above);

  /// Both throw InputError. The labels are views into the text.
  void read_line(std::string_view line, std::size_t number);
  /// Gives the number of the block's last line.
  std::size_t read_block(std::string_view block, std::size_t lines_above);

  /// For a column that is used.
  double value(std::size_t row, std::size_t column) const {
    return numbers_[row * width_ + column];
  }

  std::vector<std::string_view> labels;  ///< Where the rows are grouped.
  RowLines lines;
  std::vector<Remark> skipped;
  /// A bad cell in a group spoils only that group. Its row is kept, with NaN there.
  std::vector<Remark> spoilt;
  DecimalMarks marks;

 private:
  std::size_t read_plain_rows(std::string_view& block);
  double* room_for(std::size_t rows);
  void split_row(std::string_view line, std::size_t number);
  std::string fault_in(std::size_t column) const;
  [[noreturn]] void refuse(std::size_t line, std::string cause) const;

  const Table& table_;
  std::size_t width_;
  std::vector<std::size_t> used_;  ///< The columns of numbers, in order.
  std::optional<std::size_t> label_column_;
  bool skip_missing_;
  Cells cells_;
  std::vector<double> numbers_;  ///< Row by row, and then room for more.
};

}  // namespace locusfit::cli
