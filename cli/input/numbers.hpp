#pragma once

#include <string_view>

namespace locusfit::cli {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// Starts as a number does, whatever follows: "-1.5mm", "2..0".
bool starts_like_number(std::string_view cell);

/// Reads the number that a text starts with as the nearest double, and gives its end, or null.
/// "nan" and "inf" count, and too large a number is infinite, so that none passes for text.
const char* scan_number(const char* first, const char* last, char decimal_mark, double& value);

/// Reads a whole cell, with a decimal point or comma.
bool parse_number(std::string_view cell, double& value);

inline bool is_number(std::string_view cell) {
  double ignored = 0;
  return parse_number(cell, ignored);
}

}  // namespace locusfit::cli
