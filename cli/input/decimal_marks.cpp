#include "input/decimal_marks.hpp"

#include "input/numbers.hpp"

namespace locusfit::cli {

void DecimalMarks::inspect(std::string_view number) {
  if (number.starts_with('-') || number.starts_with('+')) number.remove_prefix(1);
  std::size_t digits = 0;
  while (digits < number.size() && is_digit(number[digits])) ++digits;

  const std::string_view rest = number.substr(digits);
  has_bare_hundreds_ |= rest.empty() && digits == 3;
  if (!rest.starts_with('.') && !rest.starts_with(',')) return;
  (rest[0] == '.' ? has_point_ : has_comma_) = true;
  const bool could_be_grouped = digits >= 1 && digits <= 3 && number[0] != '0' && rest.size() == 4;
  is_settled_ |= !could_be_grouped;
}

}  // namespace locusfit::cli
