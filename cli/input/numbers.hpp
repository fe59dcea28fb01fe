#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

#include "input/short_decimal.hpp"

namespace locusfit::cli {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// Starts as a number does, whatever follows: "-1.5mm", "2..0".
bool starts_like_number(std::string_view cell);

/// As scan_number(), after the sign.
const char* scan_unsigned(const char* first, const char* last, char decimal_mark, double& value);

/// Reads the number that a text starts with as the nearest double, and gives its end, or null.
/// "nan" and "inf" count, and too large a number is infinite, so that none passes for text.
inline const char* scan_number(const char* first, const char* last, char decimal_mark,
                               double& value) {
  if (first == last) return nullptr;
  // Signs come at random, so they are handled without a branch.
  const std::uint64_t is_negative = *first == '-';
  first += is_negative | (*first == '+');
  const char* end = scan_short_decimal(first, last, decimal_mark, value);
  if (end == nullptr) end = scan_unsigned(first, last, decimal_mark, value);
  value = std::bit_cast<double>(std::bit_cast<std::uint64_t>(value) | is_negative << 63);
  return end;
}

/// Reads a whole cell, with a decimal point or comma.
bool parse_number(std::string_view cell, double& value);

inline bool is_number(std::string_view cell) {
  double ignored = 0;
  return parse_number(cell, ignored);
}

}  // namespace locusfit::cli
