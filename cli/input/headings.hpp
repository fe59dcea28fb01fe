#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace locusfit::cli {

/// A header line's cells. Among spaces, a unit in brackets stays with its name: "X [mm]".
std::vector<std::string> split_headings(std::string_view line, char separator);

/// A heading in lower case and without its unit: "x" for "X [mm]", "x (px)" or "X_mm".
std::string bare_name(std::string_view heading);

/// Anything in brackets, or a common unit of length.
bool is_unit(std::string_view text);

}  // namespace locusfit::cli
