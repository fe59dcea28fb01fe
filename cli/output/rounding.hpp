#pragma once

#include <string>

namespace locusfit::cli {

struct Rounded {
  std::string value;
  std::string error;  ///< Empty where the error is missing.

  std::string text() const { return error.empty() ? value : value + " ± " + error; }
};

/// The error to two significant digits, and the value to the same decimal place. Where the error
/// gives no such place (it is missing, zero, infinite or mere round-off) the value keeps 14 digits.
Rounded round_to_error(double value, double std_error);

}  // namespace locusfit::cli
