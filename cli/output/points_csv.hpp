#pragma once

#include <ostream>

#include "output/fits.hpp"

namespace locusfit::cli {

/// A header, then each row of the file, in its order, with its foot, distance and inlier flag.
void write_points_csv(std::ostream& out, const Fits& fits);

}  // namespace locusfit::cli
