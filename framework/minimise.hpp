// The lowest minimum of an objective: one descent where that is safe, and several where it is not.
#pragma once

#include <locusfit/framework/descent.hpp>
#include <locusfit/framework/diagnosis.hpp>
#include <locusfit/framework/random.hpp>
#include <locusfit/framework/sample.hpp>

namespace locusfit {

/// Throws std::invalid_argument unless it is positive.
void check_max_iterations(int max_iterations);

template <Model M>
double cost_of(const Solution<M>& solution) {
  return solution.residuals ? solution.residuals->cost : infinity;
}

template <Model M>
std::vector<Working<M>> guesses(SamplePoints<M::dimension> points) {
  std::vector<Working<M>> starts;
  const auto add = [&](const Parameters<M>& guess) {
    starts.push_back(to_working<M>(constrained<M>(to_vec(guess))));
  };
  if constexpr (requires { add(M::guess(points)); }) {
    add(M::guess(points));
  } else if constexpr (Guesses<M>) {
    std::ranges::for_each(M::guess(points), add);
  }
  return starts;
}

/// Shapes that would about double a minimum's cost: both ways along its loosest directions, and
/// then as many more as are asked for, in every direction and at other distances.
template <Model M>
std::vector<Working<M>> neighbours(const Solution<M>& minimum, int more) {
  constexpr int F = freedom<M>;
  const SolverChart<M> chart(minimum.w);
  const auto equations = chart.pull_back(*minimum.residuals, {});
  const auto factors = factor_semidefinite(equations.matrix, 1e-12);
  const auto reaches = make_vec<F>([&](int i) {
    return min(sqrt(equations.cost * factors.inverse_pivots[i]), norm(minimum.w));
  });

  std::vector<Working<M>> starts;
  const auto add = [&](const Free<M>& step) { starts.push_back(chart.at(factors.backward(step))); };
  auto unused = reaches;
  for (int count = 0; count < min(F, 5); ++count) {
    const int loosest = largest_entry(unused);
    Free<M> step{};
    std::swap(step[loosest], unused[loosest]);
    add(step), add(-1.0 * step);
  }
  for (int count = 0; count < more; ++count) {
    Free<M> step;
    Random(0, count).gaussian(step);
    add(make_vec<F>([&](int i) { return step[i] * reaches[i]; }));
  }
  return starts;
}

/// The RMS residual, as a share of the shape's tightest bend or of the points' spread.
template <Model M>
double roughness(const Source<M>& source, const Solution<M>& minimum) {
  const double size = min(source.spread(), smallest_radius<M>(parameters_of<M>(minimum.w)));
  return sqrt(cost_of(minimum) / source.count()) / size;
}

/// Whether the points are so scattered, or fix the shape so loosely, that a lower minimum may
/// exist.
template <Model M>
bool may_be_local(const Source<M>& source, const Solution<M>& minimum) {
  if (!minimum.verdict.ok() || roughness(source, minimum) > 0.1) return true;
  if constexpr (Embedded<M>) return has_rival(source, 20 * mean_square_distance(source, minimum.w));
  return false;
}

/// The solution's residuals are the objective's.
template <Model M>
Solution<M> minimise(const Source<M>& source, Objective<M> objective, int max_iterations) {
  check_max_iterations(max_iterations);
  const auto descend = [&](const Working<M>& start, const PointData& data) {
    return Descent<M>::from(start, objective, data, max_iterations);
  };

  std::optional<Solution<M>> best;
  if constexpr (Embedded<M>) {
    const auto taubin = constrained_minimum(source.moments(), source.gradient_moments());
    if (is_shape<M>(taubin)) best = descend(taubin, source.data());
    if (best && !may_be_local(source, *best)) return *std::move(best);
    if (is_degenerate(source)) return {.verdict = verdicts::not_unique(M::name)};
  }

  // Starts are tried on a sample, and only the best of them on all the points.
  const Sample<M::dimension> sample(source.data());
  const auto improves = [](const Solution<M>& solution, const std::optional<Solution<M>>& on) {
    return !on || cost_of(solution) < (1 - 1e-9) * cost_of(*on);
  };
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

  try_starts(guesses<M>(sample.points()));
  if (!best) return {.verdict = verdicts::no_start(M::name)};
  if (best->residuals && (Embedded<M> || may_be_local(source, *best))) {
    // Very heavy noise leaves many minima. With few parameters, a search for them is cheap.
    const bool search = freedom<M> <= 4 && roughness(source, *best) > 0.2;
    try_starts(neighbours(*best, search ? 32 : 0));
  }
  return *std::move(best);
}

}  // namespace locusfit
