// The library in one include: every built-in model and estimator, and the calls that join them.
#pragma once

#include <locusfit/estimators/builtin.hpp>
#include <locusfit/estimators/error_analysis.hpp>
#include <locusfit/estimators/robust.hpp>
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

/// Empty where nothing is known.
template <Model M, Estimator E>
std::optional<Priors> priors_for(const Known& known) {
  if (known.empty()) return {};
  if (!HonoursKnown<E>) refuse_known(E::name);
  return Fitting<M>::priors(known);
}

template <Model M, Estimator E>
Task task_for(const PointSet& set, const E& estimator, const std::optional<Priors>& priors) {
  return {checked_data(set.points, set.noise, M::dimension), set.noise.sigma,
          consensus_of(estimator), priors ? &*priors : nullptr};
}

/// Fits a shape, with error bars. Points that give no fit yield a status; misuse, such as a
/// coordinate that is not finite, throws std::invalid_argument.
template <Model M, Estimator E = Adjusted>
Fit<M> fit(const PointView& points, const E& estimator = {}, const Noise& noise = {},
           const Known& known = {}) {
  return Fitting<M>::fit(solver_for<M>(estimator), framing_of<E>(),
                         task_for<M>({points, noise}, estimator, priors_for<M, E>(known)));
}

template <Model M>
Fit<M> fit(const PointView& points, const Noise& noise) {
  return fit<M>(points, Adjusted{}, noise);
}

template <Model M>
Fit<M> fit(const PointView& points, const Known& known) {
  return fit<M>(points, Adjusted{}, {}, known);
}

/// The parameters that fit() would give, without the passes that error bars take. So it may say
/// `ok` where correlated residuals make fit() say `ill_determined`.
template <Model M, Estimator E = Adjusted>
Estimate<M> estimate(const PointView& points, const E& estimator = {}, const Noise& noise = {},
                     const Known& known = {}) {
  return Fitting<M>::estimate(solver_for<M>(estimator), framing_of<E>(),
                              task_for<M>({points, noise}, estimator, priors_for<M, E>(known)));
}

/// Takes a range of sets, each of which is a PointSet or what fit() takes as points.
template <std::ranges::range Sets>
std::vector<PointSet> point_sets(const Sets& sets) {
  using Set = std::ranges::range_reference_t<const Sets>;
  static_assert(std::is_lvalue_reference_v<Set> || std::ranges::borrowed_range<Set> ||
                    contains<Set>(List<PointView, PointSet>{}),
                "points are read in place, so a range can't make its sets as it goes");
  std::vector<PointSet> result;
  if constexpr (std::ranges::sized_range<const Sets>) result.reserve(std::ranges::size(sets));
  for (const auto& set : sets) result.push_back({set});
  return result;
}

/// fit() of each set, on several threads. One that fit() would refuse gets `invalid_input`.
template <Model M, Estimator E = Adjusted>
std::vector<Fit<M>> fit_many(const std::ranges::range auto& sets, const E& estimator = {},
                             const Known& known = {}) {
  const auto priors = priors_for<M, E>(known);
  const auto fit_one = [&](const PointSet& set) {
    return Fitting<M>::fit(solver_for<M>(estimator), framing_of<E>(),
                           task_for<M>(set, estimator, priors));
  };
  return fit_each(point_sets(sets), fit_one, Fit<M>{}, {});
}

/// The same for estimate().
template <Model M, Estimator E = Adjusted>
std::vector<Estimate<M>> estimate_many(const std::ranges::range auto& sets, const E& estimator = {},
                                       const Known& known = {}) {
  const auto priors = priors_for<M, E>(known);
  const auto estimate_one = [&](const PointSet& set) {
    return Fitting<M>::estimate(solver_for<M>(estimator), framing_of<E>(),
                                task_for<M>(set, estimator, priors));
  };
  return fit_each(point_sets(sets), estimate_one, Estimate<M>{}, {});
}

/// Takes points in chunks and in any order, in constant memory, for an algebraic fit.
template <Embedded M>
class Accumulator : public Stream {
 public:
  Accumulator() : Stream(Streaming<M>::embedder().value()) {}

  void merge(const Accumulator& other) { Stream::merge(other.digest_); }

  template <OnePass E = Hyper>
  Fit<M> fit(const E& estimator = {}) const {
    Fit<M> result;
    lend([&](const Task& task) {
      result = Fitting<M>::fit(solver_for<M>(estimator), framing_of<E>(), task);
    });
    return result;
  }
};

/// The Kanatani–Cramér–Rao bound: the least covariance of any consistent estimator, to first order,
/// for noise about these points' feet on the shape. σ is 1 unless given. `frame` is that of a
/// polynomial's coefficients. All NaN where the points don't determine the shape.
template <Model M>
Covariance<M> kcr_bound(const Parameters<M>& shape, const PointView& points,
                        const Noise& noise = {}, const std::optional<Frame>& frame = {}) {
  return Fitting<M>::kcr_bound(shape, frame, points, noise);
}

}  // namespace locusfit
