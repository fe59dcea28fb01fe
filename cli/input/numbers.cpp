#include "input/numbers.hpp"

#include <bit>
#include <cstdint>

#include <fast_float/fast_float.h>

namespace locusfit::cli {

[[gnu::flatten]] const char* scan_number(const char* first, const char* last, char decimal_mark,
                                         double& value) {
  if (first == last) return nullptr;
  // Signs come at random, so they are handled without a branch.
  const std::uint64_t is_negative = *first == '-';
  first += is_negative | (*first == '+');
  if (first == last || *first == '-' || *first == ',') return nullptr;
  const auto [end, error] = fast_float::from_chars_advanced(
      first, last, value,
      fast_float::parse_options(fast_float::chars_format::general, decimal_mark));
  // A comma at either end is a separator, as in "1, 2".
  if (error == std::errc::invalid_argument || end[-1] == ',') return nullptr;
  value = std::bit_cast<double>(std::bit_cast<std::uint64_t>(value) | is_negative << 63);
  return end;
}

bool parse_number(std::string_view cell, double& value) {
  const char* const last = cell.data() + cell.size();
  return !cell.empty() && (scan_number(cell.data(), last, '.', value) == last ||
                           scan_number(cell.data(), last, ',', value) == last);
}

bool starts_like_number(std::string_view cell) {
  const auto first = cell.find_first_not_of("+-.,");
  return first != std::string_view::npos && is_digit(cell[first]);
}

}  // namespace locusfit::cli
