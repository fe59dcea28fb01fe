// The way from one start down to a minimum within limits. A bound is held from when a step passes
// it until the cost would fall inside it.
#pragma once

#include <locusfit/framework/descent.hpp>

namespace locusfit {

/// `held`, with one bound let go if the minimum pulls away from it.
template <Model M>
std::optional<Limits<M>> released(const Limits<M>& limits, const Limits<M>& held,
                                  const Solution<M>& minimum) {
  for (int i = 0; i < parameter_count<M>; ++i) {
    if (limits.holds(i) || !held.holds(i)) continue;
    Limits<M> looser = held;
    looser.low[i] = limits.low[i];
    looser.high[i] = limits.high[i];
    const ParameterChart<M> chart(*minimum.named, minimum.w, looser);
    const auto step = dot(newton_step(chart.pull_back(*minimum.residuals, {})), chart.tangents());
    const double inward = (held.low[i] == limits.low[i] ? 1 : -1) * limits.measured(step, i);
    if (inward > 1e-9 * (1 + abs(chart.centre()[i]))) return looser;
  }
  return {};
}

/// The solution has no residuals if the start leads to no shape within the limits.
template <Model M>
Solution<M> descend_within(const Limits<M>& limits, Values<M> values, Objective<M> objective,
                           const PointData& data, int max_iterations) {
  Limits<M> held = limits.held_at(values);
  Solution<M> last{.verdict = verdicts::beyond_limits(M::name)};
  int iterations = 0;
  for (int round = 0; round < 4 * parameter_count<M> + 8; ++round) {
    values = held.settled(values);
    if (limits.misfit(values) > 0) {
      // Keeping a unit vector's length has moved another component past its bound.
      held = held.held_at(values);
      continue;
    }
    const auto w = to_working<M>(values);
    if (!is_shape<M>(w) || !(smallest_length<M>(values) > 0)) break;
    Solution<M> found =
        Descent<M, ParameterChart<M>>::from({values, w, held}, w, objective, data, max_iterations);
    if (!found.residuals) return found;
    found.iterations = iterations += found.iterations;
    values = *found.named;
    if (limits.misfit(values) > 0) {
      held = limits.held_at(values);
    } else if (const auto looser = released(limits, held, found)) {
      held = *looser;
      last = found;
      last.verdict = verdicts::out_of_iterations(iterations);
    } else {
      return found;
    }
  }
  return last;
}

}  // namespace locusfit
