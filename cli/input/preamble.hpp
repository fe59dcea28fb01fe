#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "input/table_shape.hpp"

namespace locusfit::cli {

/// What stands above the data: titles, a header, a row of units, a point count.
struct Preamble {
  struct Count {
    std::size_t line, points;
  };

  std::size_t size = 0;               ///< Lines of the sample. All the rest must be data.
  std::vector<std::string> headings;  ///< One for each column, or none.
  std::optional<Count> count;
  std::vector<Line> doubtful_titles;  ///< Skipped, but with numbers in them: the user is told.
};

/// `last_comment` is the last above the sample. It may be the header, as NumPy writes "# x y".
Preamble read_preamble(std::span<const Line> sample, std::string_view last_comment,
                       const TableShape& shape, std::string_view file);

}  // namespace locusfit::cli
