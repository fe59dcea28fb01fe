// For the library's own file of each built-in model. Other files only call these, so a program gets
// optimised fits in a short compile, whatever its flags.
#pragma once

#include <locusfit/framework/simulation/simulating.hpp>
#include <locusfit/framework/streaming.hpp>

namespace locusfit {

template <Model M, Estimator E>
Solution<M> library_solution(const E& estimator, const Source<M>& source) {
  return estimator(source);
}

template <Model M, class Method>
Projections library_projections(const Method& method, const Parameters<M>& shape,
                                const std::optional<Frame>& frame, const PointView& points,
                                const Noise& noise) {
  return project_points<M>(method, shape, frame, points, noise);
}

/// Instantiating this puts the two above in the object file, for each pair that goes together.
template <Model M, class Estimators, class Methods>
void compile_solutions(Estimators estimators, Methods methods) {
  for_each_type(estimators, []<class E>() {
    if constexpr (EstimatorFor<E, M>) keep(&library_solution<M, E>);
  });
  for_each_type(methods, []<class Method>() { keep(&library_projections<M, Method>); });
}

}  // namespace locusfit
