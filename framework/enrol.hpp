// Puts models, estimators and projection methods in a registry.
#pragma once

#include <locusfit/framework/settings.hpp>
#include <locusfit/framework/simulation/simulating.hpp>
#include <locusfit/framework/streaming.hpp>

namespace locusfit {

template <Model M>
Parameters<M> shape_of(std::span<const double> values) {
  return from_vec<Parameters<M>>(make_vec<parameter_count<M>>([&](int i) { return values[i]; }));
}

template <Model M>
ModelInfo model_info() {
  ModelInfo info{std::string(M::name), description_of<M>(), M::dimension, parameter_names<M>(),
                 has_kind<M>(Kind::coefficient)};
  for (int i = 0, direction = 0; i < parameter_count<M>; ++i) {
    const Kind kind = M::kinds[i];
    const bool is_one =
        kind == Kind::length || (kind == Kind::direction && ++direction == M::dimension);
    const bool is_unknown =
        kind == Kind::displacement || kind == Kind::per_length || kind == Kind::number;
    info.defaults.push_back(is_one ? 1 : is_unknown ? missing : 0);
  }
  info.design = [](std::span<const double> values, const std::optional<Frame>& frame,
                   const PointView& near) {
    return design_of<M>(shape_of<M>(values), near, frame);
  };
  if constexpr (Traceable<M>) {
    info.trace = [](std::span<const double> values, std::size_t count, double degrees) {
      return trace<M>(shape_of<M>(values), count, degrees);
    };
  }
  info.score = Simulating<M>::score;
  info.priors = Fitting<M>::priors;
  info.embedder = Streaming<M>::embedder();
  return info;
}

template <Model M, EstimatorFor<M> E>
Trial trial_by_name(const Settings& settings) {
  return trial_of<M>(with_settings<E>(settings));
}

template <Model M, EstimatorFor<M> E>
Report fit_by_name(const Settings& settings, const Task& task) {
  const E estimator = with_settings<E>(settings);
  return Fitting<M>::report([&](const Source<M>& source) { return solve(estimator, source); },
                            framing_of<E>(), E::name, task);
}

template <Model M, ProjectionMethodFor<M> Method>
Projections project_by_name(const Settings& settings, std::span<const double> parameters,
                            const std::optional<Frame>& frame, const PointView& points,
                            const Noise& noise) {
  return project<M>(shape_of<M>(parameters), points, with_settings<Method>(settings), noise, frame);
}

template <class... Models>
void enrol_models(Registry& registry, List<Models...> models) {
  for_each_type(models, [&]<class M>() {
    static_assert(Model<M>,
                  "a model needs a name, a dimension, Parameters, a kind for each, an "
                  "equation, and a guess or an embedding");
    registry.add(model_info<M>());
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
        registry.add(M::name, Method::name,
                     Registry::FitFunctions{fit_by_name<M, Method>, trial_by_name<M, Method>});
      } else if constexpr (ProjectionMethodFor<Method, M>) {
        registry.add(M::name, Method::name, project_by_name<M, Method>);
      }
    });
  });
}

}  // namespace locusfit
