#include "input/decimal_marks.hpp"

#include "input/numbers.hpp"

namespace locusfit::cli {

void DecimalMarks::observe(std::string_view number) {
  if (number.starts_with('-') || number.starts_with('+')) number.remove_prefix(1);
  std::size_t digits = 0;
  while (digits < number.size() && is_digit(number[digits])) ++digits;

  const std::string_view rest = number.substr(digits);
  has_point_ |= rest.starts_with('.');
  has_comma_ |= rest.starts_with(',');
  has_bare_hundreds_ |= rest.empty() && digits == 3;
  const bool could_be_grouped =
      digits >= 1 && digits <= 3 && (rest.empty() || (rest.size() == 4 && number[0] != '0'));
  is_settled_ |= !could_be_grouped;
}

}  // namespace locusfit::cli
