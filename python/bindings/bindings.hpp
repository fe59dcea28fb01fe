// The extension module `locusfit._core`. Users see only the package that wraps it.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/function.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include <locusfit/framework/registry.hpp>

#include "arrays.hpp"
#include "unlocked.hpp"

namespace locusfit::python {

using namespace nb::literals;

/// A report that can be printed, and its frame read, without asking the registry about its model.
struct Result : Report {
  int dimension = 0;
};

/// A batch stays in C++, since a Python object for each fit would cost more than the fit.
struct Results {
  std::vector<Report> fits;
  int dimension = 0;
};

/// The origin and the scale.
using FrameTuple = std::optional<std::pair<std::vector<double>, double>>;
std::optional<Frame> to_frame(const FrameTuple& frame);

void bind_report(nb::module_& module);
void bind_registry(nb::module_& module);
void bind_fitting(nb::module_& module);
void bind_geometry(nb::module_& module);
void bind_simulation(nb::module_& module);

}  // namespace locusfit::python
