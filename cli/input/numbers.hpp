#pragma once

#include <optional>
#include <string_view>

namespace locusfit::cli {

/// Where commas separate the cells, a quoted "1,234" may as well group thousands.
constexpr bool allows_decimal_comma(char separator) { return separator != ','; }

/// The nearest double, if the whole cell is a number. "nan" and "inf" count as numbers, and one
/// beyond the range of a double gives NaN, so that all are refused alike and none passes for text.
std::optional<double> parse_number(std::string_view cell, char separator);

/// Starts as a number does, whatever follows: "-1.5mm", "2..0".
bool starts_like_number(std::string_view cell);

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

}  // namespace locusfit::cli
