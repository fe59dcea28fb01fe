#include "input/numbers.hpp"

namespace locusfit::cli {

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
