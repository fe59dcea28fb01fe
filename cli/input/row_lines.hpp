#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <vector>

namespace locusfit::cli {

/// The line of each row, kept as runs of consecutive lines: most files are a single run.
class RowLines {
 public:
  std::size_t size() const { return rows_; }

  /// Adds rows on consecutive lines.
  void append(std::size_t first_line, std::size_t count = 1) {
    if (count == 0) return;
    if (runs_.empty() || first_line - runs_.back().first_line != rows_ - runs_.back().first_row) {
      runs_.push_back({rows_, first_line});
    }
    rows_ += count;
  }

  /// Adds rows whose lines were counted from `lines_above`.
  void append(const RowLines& other, std::size_t lines_above) {
    for (auto run = other.runs_.begin(); run != other.runs_.end(); ++run) {
      const std::size_t end = run + 1 == other.runs_.end() ? other.rows_ : run[1].first_row;
      append(lines_above + run->first_line, end - run->first_row);
    }
  }

  std::size_t line_of(std::size_t row) const {
    const Run& run = *std::prev(std::ranges::upper_bound(runs_, row, {}, &Run::first_row));
    return run.first_line + (row - run.first_row);
  }

 private:
  struct Run {
    std::size_t first_row, first_line;
  };

  std::vector<Run> runs_;
  std::size_t rows_ = 0;
};

}  // namespace locusfit::cli
