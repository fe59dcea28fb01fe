#pragma once

#include <istream>
#include <ostream>
#include <string_view>

namespace locusfit::cli {

enum class ExitStatus { ok = 0, fit_not_ok = 1, refused = 2 };

/// The standard streams. Results go to `out` and everything else to `err`.
struct Console {
  std::istream& in;
  std::ostream& out;
  std::ostream& err;
  bool is_terminal = false;  ///< Whether `err` is one.

  void tell(std::string_view kind, std::string_view message) const {
    err << "locusfit: " << kind << ": " << message << '\n';
  }
};

}  // namespace locusfit::cli
