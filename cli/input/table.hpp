#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "input/decimal_marks.hpp"
#include "input/line_reader.hpp"
#include "input/preamble.hpp"
#include "input/table_shape.hpp"

namespace locusfit::cli {

/// The lines, comments and blank ones aside, from which a file's layout is worked out.
inline constexpr std::size_t sample_size = 1000;

/// Streams the rows of data in a text file. Every fault throws InputError.
class Table {
 public:
  explicit Table(Source& source);

  const std::string& file() const { return file_; }
  const TableShape& shape() const { return shape_; }
  const Preamble& preamble() const { return preamble_; }

  /// Moves to the next row, or returns false after the last.
  bool next_row();

  /// Of the current row.
  std::size_t line_number() const { return line_number_; }

  /// The finite number in a column of the current row.
  double number(std::size_t column);

 private:
  bool next_line(std::string_view& line);
  void check_whole_file() const;
  [[noreturn]] void refuse_cell(std::size_t column) const;
  [[noreturn]] void refuse_row(std::string cause) const;

  std::string file_;
  LineReader lines_;
  std::vector<Line> sample_;
  TableShape shape_;
  Preamble preamble_;

  std::size_t next_in_sample_ = 0;
  std::size_t rows_ = 0;
  std::size_t line_number_ = 0;
  Cells row_;
  DecimalMarks marks_;
};

}  // namespace locusfit::cli
