#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "input/line_reader.hpp"
#include "input/preamble.hpp"
#include "input/table_shape.hpp"

namespace locusfit::cli {

/// A file's layout, and the lines at its top that it was worked out from.
struct Table {
  /// Leaves the rest of the file in `lines`. Throws InputError if it is no table of numbers.
  Table(LineReader& lines, std::string file_name, std::size_t sample_size);

  std::string file;
  std::vector<Line> sample;
  std::size_t lines_read = 0;
  TableShape shape;
  Preamble preamble;
};

}  // namespace locusfit::cli
