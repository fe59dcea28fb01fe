// The ways to fit: points in memory, many sets of them, chunks held elsewhere, and a stream.

#include "bindings.hpp"

namespace locusfit::python {
namespace {

using Sigma = std::optional<double>;
using Values = std::map<std::string, double>;
using Sets = std::vector<std::tuple<Points, Packed, Packed>>;

struct SizedFitter : Fitter {
  int dimension;
};

struct SizedAccumulator {
  NamedAccumulator sums;
  int dimension;
};

SizedFitter make_fitter(const Registry& registry, const std::string& model,
                        const std::string& estimator, bool robust, std::optional<double> threshold,
                        std::uint64_t seed, const Values& fixed,
                        const std::map<std::string, std::pair<double, double>>& bounds,
                        const Values& start) {
  FitOptions options{.estimator = estimator, .known = {.fixed = fixed, .start = start}};
  if (robust) options.robust = Consensus{threshold, seed};
  for (const auto& [name, ends] : bounds) options.known.bounds[name] = {ends.first, ends.second};
  return {registry.fitter(model, options), registry.model(model).dimension};
}

template <auto call>
Result fit_one(const SizedFitter& fitter, const Points& points, const Packed& weights,
               const Packed& covariances, Sigma sigma) {
  return {(fitter.*call)(view_of(points), {sigma, span_of(weights), span_of(covariances)}),
          fitter.dimension};
}

Results fit_sets(const SizedFitter& fitter, const Sets& arrays, Sigma sigma) {
  std::vector<PointSet> sets;
  sets.reserve(arrays.size());
  for (const auto& [points, weights, covariances] : arrays) {
    sets.push_back({view_of(points), {sigma, span_of(weights), span_of(covariances)}});
  }
  return {fitter.fit_many(sets, {}), fitter.dimension};
}

Results fit_stack(const SizedFitter& fitter, const Stack& stack, Sigma sigma) {
  std::vector<PointSet> sets;
  sets.reserve(stack.shape(0));
  for (std::size_t i = 0; i < stack.shape(0); ++i) sets.push_back({view_of(stack, i), {sigma}});
  return {fitter.fit_many(sets, {}), fitter.dimension};
}

nb::bytes to_bytes(const std::string& text) { return nb::bytes(text.data(), text.size()); }
std::string from_bytes(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

/// It keeps the GIL, because nearly all of its time is spent in `ask`.
Result fit_chunks(const SizedFitter& fitter,
                  const std::function<std::vector<nb::bytes>(nb::bytes)>& ask, Sigma sigma) {
  const Ask ask_for_text = [&](const std::string& request) {
    std::vector<std::string> replies;
    for (const nb::bytes& reply : ask(to_bytes(request))) replies.push_back(from_bytes(reply));
    return replies;
  };
  return {fitter.fit_chunks(ask_for_text, sigma), fitter.dimension};
}

nb::bytes answer_for_chunk(const nb::bytes& request, std::size_t index, const Points& points,
                           const Packed& weights, const Packed& covariances) {
  const std::string text = from_bytes(request);
  return to_bytes([&] {
    const Unlocked scope;
    return answer(text, index, view_of(points), {{}, span_of(weights), span_of(covariances)});
  }());
}

}  // namespace

void bind_fitting(nb::module_& module) {
  nb::class_<SizedFitter>(module, "Fitter")
      .def(nb::new_(&make_fitter))
      .def_ro("dimension", &SizedFitter::dimension)
      .def("fit", fit_one<&Fitter::fit>, unlocked())
      .def("estimate", fit_one<&Fitter::estimate>, unlocked())
      .def("fit_many", fit_sets, unlocked())
      .def("fit_stack", fit_stack, unlocked())
      .def("fit_chunks", fit_chunks);
  module.def("answer", answer_for_chunk);

  using Self = SizedAccumulator;  // The package keeps threads from using one at once.
  nb::class_<Self>(module, "Accumulator")
      .def(nb::new_([](const Registry& registry, const std::string& model) {
        return Self{registry.accumulator(model), registry.model(model).dimension};
      }))
      .def_ro("dimension", &Self::dimension)
      .def_prop_ro("model", [](const Self& self) { return self.sums.model(); })
      .def_prop_ro("size", [](const Self& self) { return self.sums.size(); })
      .def(
          "add",
          [](Self& self, const Points& points, const Packed& weights) {
            self.sums.add(view_of(points), span_of(weights));
          },
          unlocked())
      .def("copy", [](const Self& self) { return self; })
      .def("merge", [](Self& self, const Self& other) { self.sums.merge(other.sums); })
      .def("fit",
           [](const Self& self, const std::string& estimator) {
             return Result{self.sums.fit(estimator), self.dimension};
           })
      .def("state", [](const Self& self) { return to_bytes(self.sums.state()); })
      .def("restore",
           [](Self& self, const nb::bytes& state) { self.sums.restore(from_bytes(state)); });
}

}  // namespace locusfit::python
