#pragma once

#include <string>
#include <string_view>

namespace locusfit {

/// A CSV cell that a spreadsheet shows as this text, and never runs as a formula.
inline std::string csv_text(std::string_view text) {
  std::string cell = text.find_first_of("=+-@\t\r") == 0 ? "'" : "";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return text.find_first_of(",;\"\n\r") == std::string_view::npos ? cell : '"' + cell + '"';
}

}  // namespace locusfit
