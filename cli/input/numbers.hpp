#pragma once

#include <string_view>

namespace locusfit::cli {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// Starts as a number does, whatever follows: "-1.5mm", "2..0".
bool starts_like_number(std::string_view cell);

/// Reads a whole cell as the nearest double, with a decimal point or comma. "nan" and "inf" count
/// as numbers, and one beyond the range of a double gives NaN, so that none passes for text.
bool parse_number(std::string_view cell, double& value);

inline bool is_number(std::string_view cell) {
  double ignored = 0;
  return parse_number(cell, ignored);
}

}  // namespace locusfit::cli
