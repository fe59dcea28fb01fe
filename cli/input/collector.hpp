#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_map>

#include "input/point_file.hpp"
#include "input/rows.hpp"

namespace locusfit::cli {

/// Gathers the parts of a table, in their order, into groups of points.
class Collector {
 public:
  Collector(const Table& table, const Columns& columns);

  /// The rows' lines were counted from `lines_above`. `share` is how much of the file has now been
  /// read, or 1 if that is not known.
  void add(const Rows& rows, std::size_t lines_above, double share);

  const DecimalMarks& marks() const { return marks_; }

  /// Throws InputError for what only the whole file can show.
  PointFile finish() &&;

 private:
  Group& group_of(std::string_view label);
  void copy(const Rows& rows, std::size_t first, std::size_t last, Group& group) const;

  const Table& table_;
  const Columns& columns_;
  PointFile file_;
  std::unordered_map<std::string, std::size_t> group_numbers_;
  DecimalMarks marks_;
  std::size_t row_count_ = 0;
};

}  // namespace locusfit::cli
