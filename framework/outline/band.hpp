#pragma once

#include <locusfit/framework/outline.hpp>
#include <locusfit/framework/outline/shape.hpp>

namespace locusfit::outlining {

/// Sets the 95% confidence band of a line that follows `path`, on a plane curve.
void add_band(Polyline& line, const Shape& shape, const Path& path);

}  // namespace locusfit::outlining
