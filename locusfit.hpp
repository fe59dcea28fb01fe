// The library in one include: every built-in model and estimator, and the calls that join them.
#pragma once

#include <locusfit/estimators/builtin.hpp>
#include <locusfit/estimators/error_analysis.hpp>
#include <locusfit/framework/fitting.hpp>
#include <locusfit/framework/instruction_set.hpp>
#include <locusfit/framework/projection/project.hpp>
#include <locusfit/framework/registry.hpp>
#include <locusfit/framework/simulation/comparison.hpp>
#include <locusfit/framework/simulation/defect.hpp>
#include <locusfit/framework/simulation/error_terms.hpp>
#include <locusfit/framework/simulation/simulating.hpp>
#include <locusfit/framework/threads.hpp>
#include <locusfit/models/builtin.hpp>

namespace locusfit {

/// Runs the estimator on a source, or says at compile time why it can't.
template <Model M, Estimator E>
auto solver_for(const E& estimator) {
  static_assert(
      EstimatorFor<E, M>,
      "this estimator does not apply to this model: the algebraic ones need an embedding, "
      "and Kasa, Pratt and Direct the model's own constraint; `locusfit list` shows the pairs");
  return [&](const Source<M>& source) {
    if constexpr (EstimatorFor<E, M>) return solve(estimator, source);
    return Solution<M>{};
  };
}

/// Fits a shape, with error bars. Points that give no fit yield a status; misuse, such as a
/// coordinate that is not finite, throws std::invalid_argument.
template <Model M, Estimator E = Adjusted>
Fit<M> fit(const PointView& points, const E& estimator = {}, const Noise& noise = {}) {
  return Fitting<M>::fit(solver_for<M>(estimator), framing_of<E>(), points, noise);
}

template <Model M>
Fit<M> fit(const PointView& points, const Noise& noise) {
  return fit<M>(points, Adjusted{}, noise);
}

/// The status and parameters that fit() would give, without the pass that error bars take.
template <Model M, Estimator E = Adjusted>
Estimate<M> estimate(const PointView& points, const E& estimator = {}, const Noise& noise = {}) {
  return Fitting<M>::estimate(solver_for<M>(estimator), framing_of<E>(), points, noise);
}

/// The Kanatani–Cramér–Rao bound: the least covariance of any consistent estimator, to first order,
/// for noise about these points' feet on the shape. σ is 1 unless given. `frame` is that of a
/// polynomial's coefficients. All NaN where the points don't determine the shape.
template <Model M>
Covariance<M> kcr_bound(const Parameters<M>& shape, const PointView& points,
                        const Noise& noise = {}, const std::optional<Frame>& frame = {}) {
  return Fitting<M>::kcr_bound(shape, frame, points, noise);
}

}  // namespace locusfit
