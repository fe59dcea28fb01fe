#include "bindings.hpp"

namespace locusfit::python {
namespace {

/// Its arguments are the point's index and its fault, so that the package can word the message.
void bind_invalid_point(nb::module_& module) {
  const nb::exception<InvalidPoint> type(module, "InvalidPoint", PyExc_ValueError);
  nb::register_exception_translator(
      [](const std::exception_ptr& thrown, void* payload) {
        try {
          std::rethrow_exception(thrown);
        } catch (const InvalidPoint& error) {
          PyErr_SetObject(static_cast<PyObject*>(payload),
                          nb::make_tuple(error.index, error.fault).ptr());
        }
      },
      type.ptr());
}

}  // namespace
}  // namespace locusfit::python

NB_MODULE(_core, module) {  // NOLINT(performance-unnecessary-value-param)
  using namespace locusfit::python;
  // Python need not free everything at exit, and other libraries' caches often keep results.
  nb::set_leak_warnings(false);
  bind_invalid_point(module);
  bind_report(module);
  bind_registry(module);
  bind_fitting(module);
  bind_geometry(module);
  bind_simulation(module);
}
