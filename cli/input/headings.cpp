#include "input/headings.hpp"

#include <algorithm>
#include <array>

#include "input/cells.hpp"

namespace locusfit::cli {
namespace {

bool opens_bracket(std::string_view text) { return text.starts_with('[') || text.starts_with('('); }

}  // namespace

std::vector<std::string> split_headings(std::string_view line, char separator) {
  Cells cells;
  split(line, separator, cells);
  std::vector<std::string> headings;
  for (const std::string_view cell : cells) {
    if (separator == ' ' && opens_bracket(cell) && !headings.empty()) {
      headings.back().append(" ").append(cell);
    } else {
      headings.push_back(unescaped(cell));
    }
  }
  return headings;
}

std::string bare_name(std::string_view heading) {
  heading = heading.substr(0, heading.find_first_of("[("));
  const auto joint = heading.find_last_of(" _/");
  if (joint != std::string_view::npos && is_unit(heading.substr(joint + 1))) {
    heading = heading.substr(0, joint);
  }
  std::string name(trim(heading));
  for (char& c : name) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return name;
}

bool is_unit(std::string_view text) {
  static constexpr std::array units{"nm", "um", "µm", "μm", "mm",   "cm",    "m",
                                    "km", "in", "ft", "px", "inch", "pixel", "pixels"};
  return opens_bracket(text) || std::ranges::contains(units, text);
}

}  // namespace locusfit::cli
