// The lowest minimum of an objective: one descent where that is safe, and several where it is not.
#pragma once

#include <locusfit/framework/descent.hpp>
#include <locusfit/framework/known/limited.hpp>
#include <locusfit/framework/sample.hpp>
#include <locusfit/framework/starts.hpp>

namespace locusfit {

/// Throws std::invalid_argument unless it is positive.
void check_max_iterations(int max_iterations);

/// The solution's residuals are the objective's.
template <Model M>
Solution<M> minimise(const Source<M>& source, Objective<M> objective, int max_iterations) {
  check_max_iterations(max_iterations);
  if (const auto limits = source.limits()) {
    return LimitedSearch<M>(source, *limits, objective, max_iterations).lowest();
  }
  const auto descend = [&](const Working<M>& start, const PointData& data) {
    return Descent<M>::from(start, objective, data, max_iterations);
  };

  std::optional<Solution<M>> best;
  if constexpr (Embedded<M>) {
    const auto taubin = taubin_start(source);
    if (is_shape<M>(taubin)) best = descend(taubin, source.data());
    if (best && source.priors() == nullptr && !may_be_local(source, *best)) return *std::move(best);
    if (is_degenerate(source)) return {.verdict = verdicts::not_unique(M::name)};
  }

  // Starts are tried on a sample, and only the best of them on all the points.
  const Sample<M::dimension> sample(source.data());
  const auto try_starts = [&](const std::vector<Working<M>>& starts) {
    std::optional<Solution<M>> scout;
    for (const auto& start : starts) {
      if (!is_shape<M>(start)) continue;
      if (auto found = descend(start, sample.data()); improves(found, scout)) scout = found;
    }
    if (scout && source.data().used > sample.limit) {
      const int iterations = scout->iterations;
      scout = descend(scout->w, source.data());
      scout->iterations += iterations;
    }
    if (scout && improves(*scout, best)) best = scout;
  };

  try_starts(likely_starts(source, sample.points()));
  if (source.priors() != nullptr) {
    const auto rest = best ? parameters_of<M>(best->w) : random_start<M>(source.spread(), 0);
    try_starts({to_working<M>(given_start(source, rest))});
  }
  if (!best) return {.verdict = verdicts::no_start(M::name)};
  if (best->residuals && (Embedded<M> || may_be_local(source, *best))) {
    // Very heavy noise leaves many minima. With few parameters, a search for them is cheap.
    const bool search = freedom<M> <= 4 && roughness(source, *best) > 0.2;
    try_starts(neighbours(*best, search ? 32 : 0));
  }
  if constexpr (!Embedded<M>) {
    // With no algebraic fit to go by, the guesses may all have led far from the lowest minimum.
    if (!best->residuals || may_be_local(source, *best)) {
      const auto anywhere = [&](int i) { return random_start<M>(source.spread(), i); };
      try_starts({std::from_range, make_vec<16>(anywhere)});
    }
  }
  return *std::move(best);
}

}  // namespace locusfit
