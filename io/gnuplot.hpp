// Runs the gnuplot on the PATH. No shell is involved, and the script is its standard input.
#pragma once

#include <string>
#include <string_view>

namespace locusfit {

/// What the script prints: a picture in a format whose files end with `ending`. Throws
/// std::runtime_error with the cause.
std::string run_gnuplot(std::string_view script, std::string_view ending);

}  // namespace locusfit
