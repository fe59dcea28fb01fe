#pragma once

#include <cstddef>
#include <ostream>

#include <locusfit/framework/result.hpp>

namespace locusfit::cli {

/// A header, then a row for each point, with numbers that round-trip. Stops if a write fails.
void write_csv(std::ostream& out, const Projections& projections, std::size_t dimension);

}  // namespace locusfit::cli
