#pragma once

#include <string>

#include "output/fits.hpp"

namespace locusfit::cli {

/// A row for each group, for people to read, without messages and warnings.
std::string to_table(const Fits& fits);

}  // namespace locusfit::cli
