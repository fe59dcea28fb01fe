#pragma once

#include <ostream>

#include "output/fits.hpp"

namespace locusfit::cli {

/// A header, then a row for each fit. docs/command-line.md specifies the columns.
void write_fits_csv(std::ostream& out, const Fits& fits);

}  // namespace locusfit::cli
