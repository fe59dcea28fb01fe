#include "bindings.hpp"

NB_MODULE(_core, module) {  // NOLINT(performance-unnecessary-value-param)
  using namespace locusfit::python;
  // Python need not free everything at exit, and other libraries' caches often keep results.
  nb::set_leak_warnings(false);
  const nb::exception<locusfit::InvalidPoint> invalid_point(module, "InvalidPoint",
                                                            PyExc_ValueError);
  bind_report(module);
  bind_registry(module);
  bind_fitting(module);
  bind_geometry(module);
  bind_simulation(module);
}
