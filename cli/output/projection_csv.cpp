#include "output/projection_csv.hpp"

#include <iterator>

#include <fmt/compile.h>
#include <fmt/format.h>

#include "input/columns.hpp"

namespace locusfit::cli {

void write_csv(std::ostream& out, const Projections& projections, std::size_t dimension) {
  for (std::size_t axis = 0; axis < dimension; ++axis) {
    out << axis_name(axis, dimension) << ',';
  }
  out << "distance,gradient_norm\n";

  fmt::memory_buffer row;
  for (std::size_t point = 0; point < projections.distances.size() && out; ++point) {
    row.clear();
    for (std::size_t axis = 0; axis < dimension; ++axis) {
      fmt::format_to(fmt::appender(row), FMT_COMPILE("{},"),
                     projections.positions[point * dimension + axis]);
    }
    fmt::format_to(fmt::appender(row), FMT_COMPILE("{},{}\n"), projections.distances[point],
                   projections.gradient_norms[point]);
    out.write(row.data(), std::ssize(row));
  }
}

}  // namespace locusfit::cli
