// Where descents may start, and when one is not enough.
#pragma once

#include <locusfit/framework/chart.hpp>
#include <locusfit/framework/diagnosis.hpp>
#include <locusfit/framework/random.hpp>

namespace locusfit {

template <Model M>
double cost_of(const Solution<M>& solution) {
  return solution.residuals ? solution.residuals->cost : infinity;
}

template <Model M>
bool improves(const Solution<M>& solution, const std::optional<Solution<M>>& on) {
  return !on || cost_of(solution) < (1 - 1e-9) * cost_of(*on);
}

template <Embedded M>
Working<M> taubin_start(const Source<M>& source) {
  return constrained_minimum(source.moments(), source.gradient_moments());
}

/// A descent from there usually ends in that form too, so the error bars need no pass of their own.
template <Model M>
Values<M> in_model_form(const Values<M>& values) {
  if constexpr (Embedded<M>)
    return values;
  else
    return parameters_of<M>(values);
}

template <Model M>
std::vector<Working<M>> guesses(SamplePoints<M::dimension> points) {
  std::vector<Working<M>> starts;
  const auto add = [&](const Parameters<M>& guess) {
    starts.push_back(to_working<M>(in_model_form<M>(constrained<M>(to_vec(guess)))));
  };
  if constexpr (requires { add(M::guess(points)); }) {
    add(M::guess(points));
  } else if constexpr (Guesses<M>) {
    std::ranges::for_each(M::guess(points), add);
  }
  return starts;
}

/// The model's guesses and a robust fit's own shape, which a rough guess may not lead back to.
template <Model M>
std::vector<Working<M>> likely_starts(const Source<M>& source, SamplePoints<M::dimension> points) {
  auto starts = guesses<M>(points);
  if (const FramedShape* shape = source.consensus()) {
    const auto w = make_vec<working_size<M>>([&](int k) { return shape->w[k]; });
    if constexpr (Embedded<M>) {
      starts.push_back(
          normalised(Embedding<M>::substituted(w, shape->frame.view_of(source.frame()))));
    } else {
      starts.push_back(constrained<M>(restated<M>(w, source.frame().view_of(shape->frame))));
    }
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

/// The caller's start. What it leaves out comes from `rest`.
template <Model M>
Values<M> given_start(const Source<M>& source, const Values<M>& rest) {
  return constrained<M>(Limits<M>(*source.priors(), source.frame()).started(rest));
}

/// Any shape of about the points' size.
template <Model M>
Values<M> random_start(double size, int index) {
  Values<M> values;
  Random(1, index).gaussian(values);
  for (int i = 0; i < parameter_count<M>; ++i) {
    if (M::kinds[i] == Kind::length) values[i] = exp(values[i] / 2);
    if (has_unit_of_length(M::kinds[i])) values[i] *= size;
  }
  return constrained<M>(values);
}

}  // namespace locusfit
