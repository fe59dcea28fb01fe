// A fit's fields, each made into a Python object only when it is asked for.

#include <algorithm>
#include <set>

#include "bindings.hpp"
#include "output/fit_columns.hpp"
#include "output/fit_text.hpp"
#include "output/plain_fields.hpp"

namespace locusfit::python {
namespace {

using ByName = nb::typed<nb::dict, std::string, double>;
using Triples = std::vector<std::tuple<std::string, double, double>>;
using State = nb::typed<nb::dict, std::string, nb::any>;

/// The fields that nanobind converts by itself.
void for_each_simple_field(const auto& f) {
  f("model", &Result::model);
  f("estimator", &Result::estimator);
  f("dimension", &Result::dimension);
  f("message", &Result::message);
  f("warnings", &Result::warnings);
  cli::for_each_plain_field(f);
}

template <auto list, auto member>
ByName by_name(const Result& fit) {
  ByName values;
  for (const NamedValue& named : fit.*list) values[named.name.c_str()] = named.*member;
  return values;
}

Array<> covariance_of(const Result& fit) {
  const std::size_t size = fit.parameters.size();
  std::vector<double> covariance = fit.covariance;
  covariance.resize(size * size, missing);
  return to_array(std::move(covariance), {size, size});
}

FrameTuple frame_of(const Result& fit) {
  if (!fit.frame) return {};
  const double* const origin = fit.frame->origin.data();
  return std::pair(std::vector(origin, origin + fit.dimension), fit.frame->scale);
}

Triples to_triples(const std::vector<NamedValue>& values) {
  Triples triples;
  for (const auto& [name, value, error] : values) triples.emplace_back(name, value, error);
  return triples;
}

std::vector<NamedValue> from_triples(nb::handle triples) {
  std::vector<NamedValue> values;
  for (const auto& [name, value, error] : nb::cast<Triples>(triples)) {
    values.push_back({name, value, error});
  }
  return values;
}

Status status_named(const std::string& name) {
  for (std::size_t i = 0; i < status_count; ++i) {
    if (to_string(Status(i)) == name) return Status(i);
  }
  throw std::invalid_argument("the status '" + name + "' needs a newer locusfit");
}

/// Built-in types alone, by name: pickles keep this. The package keeps the inliers.
State state_of(const Result& fit) {
  State state;
  for_each_simple_field([&](const char* name, auto member) { state[name] = fit.*member; });
  state["status"] = to_string(fit.status);
  state["parameters"] = to_triples(fit.parameters);
  state["derived"] = to_triples(fit.derived);
  state["covariance"] = fit.covariance;
  state["frame"] = frame_of(fit);
  state["type"] = fit.type;
  return state;
}

Result from_state(const State& state) {
  Result fit;
  for_each_simple_field([&](const char* name, auto member) {
    // A field that is newer than the pickle keeps its default.
    if (!state.contains(name)) return;
    fit.*member = nb::cast<std::decay_t<decltype(fit.*member)>>(state[name]);
  });
  fit.status = status_named(nb::cast<std::string>(state["status"]));
  fit.parameters = from_triples(state["parameters"]);
  fit.derived = from_triples(state["derived"]);
  fit.covariance = nb::cast<std::vector<double>>(state["covariance"]);
  fit.frame = to_frame(nb::cast<FrameTuple>(state["frame"]));
  static std::set<std::string> types;  // A report only views its type's name.
  fit.type = *types.insert(nb::cast<std::string>(state["type"])).first;
  return fit;
}

/// A row for each of the first `count` names, and a column for each fit.
template <auto list, auto member>
Array<> table_of(const Results& batch, std::size_t count) {
  const std::size_t size = batch.fits.size();
  std::vector<double> table(count * size, missing);
  for (std::size_t k = 0; k < size; ++k) {
    const std::vector<NamedValue>& values = batch.fits[k].*list;
    for (std::size_t i = 0; i < std::min(count, values.size()); ++i) {
      table[i * size + k] = values[i].*member;
    }
  }
  return to_array(std::move(table), {count, size});
}

void bind_batch(nb::module_& module) {
  nb::class_<Results>(module, "Reports")
      .def(nb::new_([](const std::vector<Result>& fits, int dimension) {
        return Results{{fits.begin(), fits.end()}, dimension};
      }))
      .def("__getitem__",
           [](const Results& batch, std::size_t index) {
             return Result{batch.fits.at(index), batch.dimension};
           })
      .def("set_message",
           [](Results& batch, std::size_t index, const std::string& message) {
             batch.fits.at(index).message = message;
           })
      .def("statuses",
           [](const Results& batch) {
             std::vector<std::string_view> statuses(batch.fits.size());
             std::ranges::transform(batch.fits, statuses.begin(),
                                    [](const Report& fit) { return to_string(fit.status); });
             return statuses;
           })
      .def("parameters", table_of<&Report::parameters, &NamedValue::value>)
      .def("std_errors", table_of<&Report::parameters, &NamedValue::std_error>)
      .def("derived", table_of<&Report::derived, &NamedValue::value>)
      .def("derived_std_errors", table_of<&Report::derived, &NamedValue::std_error>);
}

}  // namespace

std::optional<Frame> to_frame(const FrameTuple& frame) {
  if (!frame) return {};
  Frame result{.scale = frame->second};
  for (std::size_t j = 0; j < frame->first.size(); ++j) result.origin.at(j) = frame->first[j];
  return result;
}

void bind_report(nb::module_& module) {
  nb::class_<Result> report(module, "Report");
  for_each_simple_field([&](const char* name, auto member) { report.def_ro(name, member); });
  report.def_prop_ro("status", [](const Result& fit) { return to_string(fit.status); })
      .def_prop_ro("ok", [](const Result& fit) { return fit.status == Status::ok; })
      .def_prop_ro("has_parameters", [](const Result& fit) { return has_parameters(fit.status); })
      .def_prop_ro("parameters", by_name<&Report::parameters, &NamedValue::value>)
      .def_prop_ro("std_errors", by_name<&Report::parameters, &NamedValue::std_error>)
      .def_prop_ro("derived", by_name<&Report::derived, &NamedValue::value>)
      .def_prop_ro("derived_std_errors", by_name<&Report::derived, &NamedValue::std_error>)
      .def_prop_ro("covariance", covariance_of, nb::rv_policy::automatic)
      .def_prop_ro("frame", frame_of)
      .def_ro("type", &Result::type)
      .def("inliers", [](const Result& fit) { return to_array(fit.inliers); })
      .def("text", [](const Result& fit) { return cli::to_text(fit, fit.dimension); })
      .def("headings", [](const Result& fit, int axes) { return cli::fit_headings(fit, axes); })
      .def("cells", [](const Result& fit, int axes) { return cli::fit_cells(fit, axes); })
      .def("state", state_of)
      .def_static("from_state", from_state);
  bind_batch(module);
}

}  // namespace locusfit::python
