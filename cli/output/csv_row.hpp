#pragma once

#include <cmath>
#include <concepts>
#include <ostream>

#include <fmt/compile.h>
#include <fmt/format.h>

#include "input/numbers.hpp"
#include "io/csv_text.hpp"

namespace locusfit::cli {

/// Gathers cells and writes them as a line. Numbers round-trip, and NaN is an empty cell.
class CsvRow {
 public:
  void add(std::integral auto count) { append(count); }
  void add(double value) { std::isnan(value) ? append("") : append(value); }
  void add(std::string_view text) {
    // A label such as -1 is no formula, and stays as it is.
    const bool is_plain = starts_like_number(text) && is_number(text) && !text.contains(',');
    is_plain ? append(text) : append(csv_text(text));
  }

  /// Also starts the next row.
  void write(std::ostream& out) {
    text_[text_.size() - 1] = '\n';
    out.write(text_.data(), std::ssize(text_));
    text_.clear();
  }

 private:
  void append(const auto& cell) { fmt::format_to(fmt::appender(text_), FMT_COMPILE("{},"), cell); }

  fmt::memory_buffer text_;
};

}  // namespace locusfit::cli
