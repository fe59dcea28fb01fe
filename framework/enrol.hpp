// Puts models, estimators and projection methods in a registry.
#pragma once

#include <locusfit/framework/fitting.hpp>
#include <locusfit/framework/projection/project.hpp>
#include <locusfit/framework/settings.hpp>

namespace locusfit {

template <Model M, EstimatorFor<M> E>
Report fit_by_name(const Settings& settings, const PointView& points, const Noise& noise) {
  const E estimator = with_settings<E>(settings);
  return Fitting<M>::report([&](const Source<M>& source) { return solve(estimator, source); },
                            framing_of<E>(), E::name, points, noise);
}

template <Model M, ProjectionMethodFor<M> Method>
Projections project_by_name(const Settings& settings, std::span<const double> parameters,
                            const std::optional<Frame>& frame, const PointView& points,
                            const Noise& noise) {
  const auto values = make_vec<parameter_count<M>>([&](int i) { return parameters[i]; });
  return project<M>(from_vec<Parameters<M>>(values), points, with_settings<Method>(settings), noise, frame);
}

template <class... Models>
void enrol_models(Registry& registry, List<Models...> models) {
  for_each_type(models, [&]<class M>() {
    static_assert(Model<M>, "a model needs a name, a dimension, Parameters, a kind for each, an "
                            "equation, and a guess or an embedding");
    registry.add({std::string(M::name), description_of<M>(), M::dimension, parameter_names<M>(),
                  has_kind<M>(Kind::coefficient)});
  });
}

template <class... Estimators, class... Projections>
void enrol_methods([[maybe_unused]] Registry& registry, List<Estimators...>, List<Projections...>) {
  (registry.add_estimator(method_info<Estimators>()), ...);
  (registry.add_projection_method(method_info<Projections>()), ...);
}

/// Every pair of a model and an estimator or projection method that go together.
template <class Models, class Methods>
void enrol_pairs(Registry& registry, Models models, Methods methods) {
  for_each_type(models, [&]<class M>() {
    for_each_type(methods, [&]<class Method>() {
      if constexpr (EstimatorFor<Method, M>) {
        registry.add(M::name, Method::name, fit_by_name<M, Method>);
      } else if constexpr (ProjectionMethodFor<Method, M>) {
        registry.add(M::name, Method::name, project_by_name<M, Method>);
      }
    });
  });
}

}  // namespace locusfit
