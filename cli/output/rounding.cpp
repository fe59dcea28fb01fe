#include "output/rounding.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace locusfit::cli {
namespace {

/// A little short of a double's digits, so that exact data gives 3 and not 2.9999999999999996.
constexpr int most_digits = 14;

/// The power of ten of the first digit, after rounding to so many digits: 0.0996 becomes 0.10.
int exponent(double value, int digits) {
  const std::string text = fmt::format("{:.{}e}", value, digits - 1);
  return std::stoi(text.substr(text.find('e') + 1));
}

/// With its last digit at 10^place.
std::string to_place(double value, int place) {
  const double unit = std::pow(10.0, place);
  const double rounded = std::round(value / unit) * unit + 0.0;  // Adding 0 turns -0 into 0.
  const bool has_few_zeros = place <= 4 && (place >= -9 || std::abs(rounded) >= 1e-3);
  if (has_few_zeros) return fmt::format("{:.{}f}", rounded, std::max(-place, 0));
  if (rounded == 0) return "0";
  return fmt::format("{:.{}e}", rounded, exponent(rounded, most_digits) - place);
}

}  // namespace

Rounded round_to_error(double value, double std_error) {
  if (std::isfinite(value) && std::isnormal(std_error)) {
    const int place = exponent(std_error, 2) - 1;
    const double size = std::max(std::abs(value), std_error);
    if (size < 1e300 && exponent(size, most_digits) - place < most_digits) {
      // Beside a huge error, a semi-axis of 3500 should not read as 0.
      const int value_place =
          std::abs(value) >= 1 ? std::min(place, exponent(value, 2) - 1) : place;
      return {to_place(value, value_place), to_place(std_error, place)};
    }
  }
  return {std::isnan(value) ? "none" : fmt::format("{:.{}g}", value + 0.0, most_digits),
          std::isnan(std_error) ? "" : fmt::format("{:.2g}", std_error)};
}

}  // namespace locusfit::cli
