// A table with a row for each fit: the fit CSV, and Python's data frame. docs/command-line.md
// specifies the columns.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include <locusfit/framework/result.hpp>

namespace locusfit::cli {

using FitCell = std::variant<std::size_t, int, double, std::string>;

/// They differ from each other, and from `group` and `n_skipped`, which the caller may add.
/// `frame_axes` is 0 for a model that has no frame.
std::vector<std::string> fit_headings(const Report& fit, int frame_axes);

std::vector<FitCell> fit_cells(const Report& fit, int frame_axes);

}  // namespace locusfit::cli
