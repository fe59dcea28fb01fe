#include "input/numbers.hpp"

#include <charconv>
#include <limits>
#include <string>

namespace locusfit::cli {

std::optional<double> parse_number(std::string_view cell, char separator) {
  if (cell.starts_with('+') && !cell.starts_with("+-")) cell.remove_prefix(1);
  const auto parse_whole = [](std::string_view text) -> std::optional<double> {
    double value = std::numeric_limits<double>::quiet_NaN();  // Stays if out of range.
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error == std::errc::invalid_argument || end != text.data() + text.size()) return {};
    return value;
  };

  const auto comma = allows_decimal_comma(separator) ? cell.find(',') : std::string_view::npos;
  if (comma == std::string_view::npos) return parse_whole(cell);
  if (comma == 0 || comma + 1 == cell.size()) return {};  // A separator, as in "1, 2".
  std::string with_point(cell);
  with_point[comma] = '.';
  return parse_whole(with_point);
}

bool starts_like_number(std::string_view cell) {
  const auto first = cell.find_first_not_of("+-.,");
  return first != std::string_view::npos && is_digit(cell[first]);
}

}  // namespace locusfit::cli
