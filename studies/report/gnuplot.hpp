// Runs the gnuplot on the PATH. No shell is involved, and the script is its standard input.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace locusfit::studies {

/// What the script prints: a picture in a format whose files end with `ending`. Throws
/// std::runtime_error with the cause.
std::string run_gnuplot(std::string_view script, std::string_view ending);

struct Drawing {
  std::string svg;
  std::string problem;  ///< Why there is no SVG.
};

Drawing draw(const std::filesystem::path& script);

}  // namespace locusfit::studies
