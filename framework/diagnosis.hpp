// What the moments alone say of how well the points determine a shape.
#pragma once

#include <locusfit/framework/estimator.hpp>

namespace locusfit {

/// Taubin's approximation to it.
template <Embedded M>
double mean_square_distance(const Source<M>& source, const Working<M>& u) {
  return max(dot(u, source.moments() * u), 0.0) / dot(u, source.gradient_moments() * u);
}

/// Whether two independent coefficient vectors come within this mean square distance of the points,
/// or within rounding: that is, whether Taubin's second eigenvalue is below it.
template <Embedded M>
[[gnu::flatten]] bool has_rival(const Source<M>& source, double mean_square) {
  auto excess = source.moments() -
                (mean_square + square(4 * source.resolution())) * source.gradient_moments();
  const double rounding = 16 * epsilon * trace(source.moments());
  for (int i = 0; i < working_size<M>; ++i) excess[i][i] -= rounding;
  return count_non_positive(excess) >= 2;
}

template <Model M>
[[gnu::noinline]] bool is_degenerate(const Source<M>& source) {
  if constexpr (Embedded<M>) return has_rival(source, 0);
  return false;
}

/// The ratio of two shapes' costs below which the points don't tell them apart: where their mixture
/// has a standard error of 1/3 radian, or 1.5 with many points. A model with no length has no other
/// test, and a formless cloud gives 2, so there it is doubled.
template <Model M>
double rival_ratio(double dof) {
  const double h = max(0.2, 1.5 / sqrt(max(dof, 1.0)));
  return (has_kind<M>(Kind::length) ? 1 : 2) * square(h + sqrt(1 + h * h));
}

template <Model M>
struct Diagnosis {
  Verdict verdict;
  Values<M> parameters{};
  bool beyond_doubt = false;  ///< Error bars would not change the verdict.
};

template <Model M>
[[gnu::flatten]] Diagnosis<M> diagnose(const Source<M>& source, const Solution<M>& solution) {
  const auto failure = [&](const Verdict& verdict) -> Diagnosis<M> {
    return {!solution.named && is_degenerate(source) ? verdicts::not_unique(M::name) : verdict};
  };
  if (!has_parameters(solution.verdict.status)) return failure(solution.verdict);
  if (!is_shape<M>(solution.w)) return failure(verdicts::wrong_shape(M::name));

  // Beyond this size, rounding moves the shape by as much as it bends among the points.
  Diagnosis<M> result{solution.verdict,
                      solution.named ? *solution.named : parameters_of<M>(solution.w)};
  const double size = largest_length<M>(result.parameters), spread = source.spread();
  if (!is_finite(result.parameters) || size > 1e7 * spread ||
      size * source.resolution() > 1e-2 * square(spread)) {
    return failure(verdicts::too_flat(M::name));
  }

  if constexpr (Embedded<M>) {
    // The moments' rivals need not keep to what is held.
    if (solution.named && source.limits()->held_at(*solution.named).freedom() < freedom<M>)
      return result;
    // A size's relative bias and error grow with its flatness, its elongation and the nearness of a
    // rival. The factors are generous bounds on that.
    const double scatter = mean_square_distance(source, solution.w);
    const double variance = max(scatter, square(source.sigma().value_or(0)));
    const double radius = smallest_radius<M>(result.parameters);
    const double flatness = size * size * (1 / square(spread)), elongation = size / radius;
    const double leverage = size == 0 ? 0 : flatness * (1 + flatness) + square(spread / size);
    const double share = 1 / max(source.dof(), 1.0);
    const double margin = 5 + 40 * share + elongation * (4 * flatness + 30 * share * leverage);
    result.beyond_doubt = 25 * variance < square(radius) && !has_rival(source, margin * variance);
    if (result.beyond_doubt) return result;
    if (is_degenerate(source)) return {verdicts::not_unique(M::name)};
    if (result.verdict.ok() && has_rival(source, rival_ratio<M>(source.dof()) * scatter)) {
      result.verdict = verdicts::has_rival(M::name);
    }
  }
  return result;
}

}  // namespace locusfit
