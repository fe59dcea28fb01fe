#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "input/cells.hpp"

namespace locusfit::cli {

struct Line {
  std::size_t number = 0;
  std::string text;
};

/// What a file's rows of data have in common.
struct TableShape {
  char separator = ',';
  std::size_t width = 0;         ///< Cells in a row.
  std::size_t filled_width = 0;  ///< The same without trailing empty ones, which may be left out.
  std::vector<bool> is_numeric;  ///< For each column.
  std::size_t first_sound_row = 0;  ///< In the sample: the first of this width with two numbers.

  Cells cells(std::string_view line) const;
  bool fits(const Cells& row) const {
    return row.size() == width || cli::filled_width(row) == filled_width;
  }
};

/// Judges by the commonest kind of row in a sample of lines, so that neither titles nor damaged
/// rows decide. Throws InputError if no line is a row of numbers.
TableShape find_shape(std::span<const Line> sample, std::string_view file);

}  // namespace locusfit::cli
