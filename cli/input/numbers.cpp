#include "input/numbers.hpp"

#include <charconv>
#include <limits>
#include <string>

namespace locusfit::cli {
namespace {

bool parse_whole(std::string_view text, double& value) {
  value = std::numeric_limits<double>::quiet_NaN();  // Stays if out of range.
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error != std::errc::invalid_argument && end == text.data() + text.size();
}

}  // namespace

bool parse_number(std::string_view cell, double& value) {
  if (cell.starts_with('+') && !cell.starts_with("+-")) cell.remove_prefix(1);
  if (parse_whole(cell, value)) return true;

  // A comma at either end is a separator, as in "1, 2".
  const auto comma = cell.find(',');
  if (comma == std::string_view::npos || comma == 0 || comma + 1 == cell.size()) return false;
  std::string with_point(cell);
  with_point[comma] = '.';
  return parse_whole(with_point, value);
}

bool starts_like_number(std::string_view cell) {
  const auto first = cell.find_first_not_of("+-.,");
  return first != std::string_view::npos && is_digit(cell[first]);
}

}  // namespace locusfit::cli
