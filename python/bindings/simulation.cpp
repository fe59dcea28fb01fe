#include "output/simulation.hpp"

#include <bit>

#include "bindings.hpp"

namespace locusfit::python {
namespace {

using Numbers = std::vector<double>;
using Names = std::vector<std::string>;
/// Gives the parameters in the model's order, or None if it fails.
using Function = nb::typed<nb::callable, std::optional<Numbers>(Array<>)>;
using Estimators = std::vector<std::variant<std::string, Function>>;
/// Takes an estimator's index, a status, the errors and the standard errors.
using Watch = nb::typed<nb::callable, void(std::size_t, std::string_view, Numbers, Numbers)>;

Trial trial_of(const Registry& registry, const std::string& model, const std::string& estimator) {
  return registry.trial(model, estimator);
}

Trial trial_of(const Registry& registry, const std::string& model, const Function& function) {
  return registry.trial(model, [&](const PointView& points, std::span<double> parameters) {
    const auto dimension = static_cast<std::size_t>(points.dimension());
    Numbers copy(points.size() * dimension);  // The function may keep its array, or change it.
    for (std::size_t i = 0; i < copy.size(); ++i) {
      copy[i] = points(i / dimension, static_cast<int>(i % dimension));
    }
    const Locked python;
    const Array<> array = to_array(std::move(copy), {points.size(), dimension});
    const auto values =
        nb::cast<std::optional<Numbers>>(python.call(function, nb::make_tuple(array)));
    if (!values) return Status::degenerate;
    for (std::size_t i = 0; i < parameters.size(); ++i) parameters[i] = values->at(i);
    return Status::ok;
  });
}

std::vector<Tally> run(const Registry& registry, const std::string& model, const Design& design,
                       const Estimators& estimators, const Plan& plan,
                       const std::optional<Watch>& watch) {
  std::vector<Trial> trials;
  for (const auto& estimator : estimators) {
    trials.push_back(
        std::visit([&](const auto& given) { return trial_of(registry, model, given); }, estimator));
  }
  return simulate(design, trials, plan, [&](const Outcome& outcome) {
    if (!watch) return;
    const Locked python;
    python.call(*watch,
                nb::make_tuple(outcome.estimator, to_string(outcome.status),
                               Numbers(outcome.errors.begin(), outcome.errors.end()),
                               Numbers(outcome.std_errors.begin(), outcome.std_errors.end())));
  });
}

Defect defect_of(const Registry& registry, const std::string& model, const Design& design,
                 const std::string& method, const Plan& plan) {
  const auto correct = [&](const PointView& points) {
    return registry.project(model, method, design.truth, design.frame, points);
  };
  return measure_defect(design, correct, plan);
}

Comparison compare_on(const Registry& registry, const std::string& model, const Points& points,
                      std::optional<std::uint64_t> trials, std::uint64_t seed) {
  const std::uint64_t usual = trials_for_comparison(registry.model(model), points.shape(0));
  return compare(registry, model, view_of(points),
                 {.trials = trials.value_or(usual), .seed = seed});
}

/// The command line's tables for one noise level.
template <class T>
std::string text_of(const Design& design, double sigma, const Names& names,
                    const std::vector<T>& results) {
  return cli::to_text(cli::Level<T>{design, sigma, names, results});
}

void bind_design(nb::module_& module) {
  nb::class_<Design>(module, "Design")
      .def(nb::new_([](const Registry& registry, const std::string& model, const Numbers& shape,
                       const FrameTuple& frame, const Points& near) {
        const Unlocked scope;
        return registry.design(model, shape, to_frame(frame), view_of(near));
      }))
      .def_ro("names", &Design::names)
      .def_ro("truth", &Design::truth)
      .def_ro("kcr", &Design::kcr);

  module.def("trace", [](const Registry& registry, const std::string& model, const Numbers& shape,
                         std::size_t count, double degrees) {
    const auto dimension = static_cast<std::size_t>(registry.model(model).dimension);
    return to_array(registry.trace(model, shape, count, degrees), {count, dimension});
  });

  nb::class_<Plan>(module, "Plan")
      .def(nb::init<double, std::uint64_t, std::uint64_t, std::uint64_t>(), "sigma"_a, "trials"_a,
           "seed"_a, "first"_a = 0);
}

void bind_tally(nb::module_& module) {
  nb::class_<Score>(module, "Score")
      .def_ro("bias", &Score::bias)
      .def_ro("bias_error", &Score::bias_error)
      .def_ro("variance", &Score::variance)
      .def_ro("rmse", &Score::rmse)
      .def_ro("rmse_error", &Score::rmse_error)
      .def_ro("coverage", &Score::coverage);

  // Only for the way from a worker, which runs the same version.
  using Sums = std::array<double, sizeof(Tally::Sums) / sizeof(double)>;
  using State = std::tuple<std::uint64_t, decltype(Tally::statuses), double, std::vector<Sums>>;

  nb::class_<Tally>(module, "Tally")
      .def_ro("trials", &Tally::trials)
      .def_ro("seconds", &Tally::seconds)
      .def("failed", &Tally::failed)
      .def("score", &Tally::score)
      .def("statuses",
           [](const Tally& tally) {
             nb::typed<nb::dict, std::string, int> counts;
             for (std::size_t i = 0; i < status_count; ++i) {
               if (tally.statuses[i] == 0) continue;
               counts[nb::cast(to_string(Status(i)))] = tally.statuses[i];
             }
             return counts;
           })
      .def("__add__",
           [](Tally tally, const Tally& other) {
             tally += other;
             return tally;
           })
      .def("__getstate__",
           [](const Tally& tally) {
             State state{tally.trials, tally.statuses, tally.seconds, {}};
             for (const auto& sums : tally.parameters) {
               std::get<3>(state).push_back(std::bit_cast<Sums>(sums));
             }
             return state;
           })
      .def("__setstate__", [](Tally& tally, const State& state) {
        const auto& [trials, statuses, seconds, parameters] = state;
        new (&tally) Tally{trials, statuses, seconds};
        for (const Sums& sums : parameters) {
          tally.parameters.push_back(std::bit_cast<Tally::Sums>(sums));
        }
      });
}

void bind_comparison(nb::module_& module) {
  nb::class_<Comparison>(module, "Comparison")
      .def("entries",
           [](const Comparison& comparison, int dimension) {
             std::vector<std::tuple<Result, Tally, double>> entries;
             entries.reserve(comparison.entries.size());
             for (const auto& [fit, tally, relative_rmse] : comparison.entries) {
               entries.emplace_back(Result{fit, dimension}, tally, relative_rmse);
             }
             return entries;
           })
      .def_ro("design", &Comparison::design)
      .def_ro("best", &Comparison::best)
      .def_ro("matters", &Comparison::matters)
      .def_ro("conclusion", &Comparison::conclusion)
      .def("text", [](const Comparison& comparison) { return cli::to_text(comparison); });
  module.def("compare", compare_on, unlocked());
}

void bind_defect(nb::module_& module) {
  nb::class_<Defect>(module, "Defect")
      .def_ro("points", &Defect::points)
      .def_ro("failed", &Defect::failed)
      .def_ro("mean", &Defect::mean)
      .def_ro("median", &Defect::median)
      .def_ro("largest", &Defect::largest);
  module.def("measure_defect", defect_of, unlocked());
  module.def("defects_text", text_of<Defect>);
}

}  // namespace

void bind_simulation(nb::module_& module) {
  bind_design(module);
  bind_tally(module);
  bind_comparison(module);
  bind_defect(module);
  module.def("simulate", run, unlocked());
  module.def("tallies_text", text_of<Tally>);
}

}  // namespace locusfit::python
