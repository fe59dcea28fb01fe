#pragma once

#include <filesystem>
#include <string>

namespace locusfit::studies {

struct Drawing {
  std::string svg;
  std::string problem;  ///< Why there is no SVG.
};

/// Runs the gnuplot on the PATH. No shell is involved, and the script is its standard input.
Drawing draw(const std::filesystem::path& script);

}  // namespace locusfit::studies
