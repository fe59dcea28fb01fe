// What a known shape gives: nearest points, and lines to draw.

#include <locusfit/framework/outline.hpp>

#include "bindings.hpp"

namespace locusfit::python {
namespace {

std::tuple<Array<>, Array<>, Array<>> project_onto(
    const Registry& registry, const std::string& model, const std::string& method,
    const std::vector<double>& parameters, const FrameTuple& frame, const Points& points,
    const Packed& weights, const Packed& covariances) {
  Projections result = [&] {
    const Unlocked scope;
    return registry.project(model, method, parameters, to_frame(frame), view_of(points),
                            {{}, span_of(weights), span_of(covariances)});
  }();
  return {to_array(std::move(result.positions), {points.shape(0), points.shape(1)}),
          to_array(std::move(result.distances)), to_array(std::move(result.gradient_norms))};
}

Outline outline_around(const Registry& registry, const Result& fit, const Points& inliers) {
  Report report = static_cast<const Report&>(fit);
  report.inliers.clear();  // They are all that is given.
  return outline(registry, report, view_of(inliers));
}

}  // namespace

void bind_geometry(nb::module_& module) {
  module.def("project", project_onto);

  nb::class_<Polyline>(module, "Polyline")
      .def_ro("vertices", &Polyline::vertices)
      .def_ro("along", &Polyline::along)
      .def_ro("half_widths", &Polyline::half_widths)
      .def_ro("band", &Polyline::band);

  nb::class_<Outline>(module, "Outline")
      .def_ro("lines", &Outline::lines)
      .def_ro("is_surface", &Outline::is_surface)
      .def_ro("axes", &Outline::axes)
      .def(
          "positions_along",
          [](const Outline& self, const Points& points) {
            return positions_along(self, view_of(points));
          },
          unlocked());
  module.def("outline", outline_around, unlocked());
}

}  // namespace locusfit::python
