#include "bindings.hpp"

namespace locusfit::python {

void bind_registry(nb::module_& module) {
  nb::class_<ModelInfo>(module, "ModelInfo")
      .def_ro("name", &ModelInfo::name)
      .def_ro("description", &ModelInfo::description)
      .def_ro("dimension", &ModelInfo::dimension)
      .def_ro("parameters", &ModelInfo::parameters)
      .def_ro("needs_frame", &ModelInfo::needs_frame)
      .def_ro("defaults", &ModelInfo::defaults);

  nb::class_<MethodInfo>(module, "MethodInfo")
      .def_ro("name", &MethodInfo::name)
      .def_ro("description", &MethodInfo::description)
      .def_ro("defaults", &MethodInfo::defaults);

  // It never changes, since other threads may be reading it without the GIL.
  nb::class_<Registry>(module, "Registry")
      .def_static("builtin", builtin_registry)
      .def("with_plugin",
           [](Registry registry, const std::string& path) {
             registry.load_plugin(path);
             return registry;
           })
      .def("model", &Registry::model)
      .def("models", &Registry::models)
      .def("estimators", &Registry::estimators)
      .def("projection_methods", &Registry::projection_methods)
      .def("estimators_for", &Registry::estimators_for)
      .def("projection_methods_for", &Registry::projection_methods_for);

  module.def("version", version);
  module.def("set_threads", set_threads);
}

}  // namespace locusfit::python
