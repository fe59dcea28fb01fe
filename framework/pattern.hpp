// What a fit's residuals show beyond their size.
#pragma once

#include <numbers>

#include <locusfit/framework/assessment.hpp>
#include <locusfit/framework/passes/pattern.hpp>
#include <locusfit/framework/projection/project.hpp>

namespace locusfit {

/// In the source's frame.
struct Pattern {
  double min_residual = missing, max_residual = missing, arc_degrees = missing;
  Correlation correlation{};
  double widening = 1;
};

/// The middle of the longest run of the 32 sectors that a set of bits leaves empty, in quarter
/// turns.
inline double widest_gap(std::uint32_t occupied) {
  std::uint32_t starts = ~occupied;
  int length = 1;
  for (; length < 32 && (starts & std::rotr(starts, 1)) != 0; ++length)
    starts &= std::rotr(starts, 1);
  const double middle = (std::countr_zero(starts) + 0.5 * length) / 8 - 2;
  return middle > 2 ? middle - 4 : middle;
}

/// Its scale ends in the widest gap among a few of the points, so the extreme angles are the arc's
/// ends.
template <HasArc M>
Protractor<M::dimension> protractor_for(const Values<M>& values, const PointData& data) {
  constexpr int D = M::dimension;
  Protractor<D> protractor{.axes = M::arc_axes(from_vec<Parameters<M>>(values))};
  for (int i = 0; i < parameter_count<M>; ++i) {
    if (const int axis = axis_of(M::kinds[i]); axis >= 0) protractor.centre[axis] = values[i];
  }
  const auto occupied_by = [&](const PointData& some, std::size_t step) {
    Protractor<D> raw{make_vec<D>([&](int j) {
                        return some.frame.origin[j] + some.frame.scale * protractor.centre[j];
                      }),
                      protractor.axes};
    std::uint32_t occupied = 0;
    for (std::size_t i = step / 2; i < some.points.size(); i += step) {
      const double turn = raw(make_vec<D>([&](int j) { return some.points(i, j); }));
      if (abs(turn) <= 2) occupied |= 1U << min(static_cast<int>(8 * turn + 16), 31);
    }
    return occupied;
  };
  const std::size_t n = data.points.size();
  const std::uint32_t occupied =
      data.used < n ? occupied_by(sample_of(data, 256).seen_as(data), 1)
                    : occupied_by(data, 1 + n / std::clamp<std::size_t>(n / 32, 40, 256));
  const auto gap = Protractor<D>::direction(widest_gap(occupied));
  protractor.axes = Mat<double, 2>{Vec{-gap[0], -gap[1]}, Vec{gap[1], -gap[0]}} * protractor.axes;
  return protractor;
}

template <Model M>
Pattern pattern_of(const Source<M>& source, const Assessment<M>& assessment) {
  using P = PatternPass<M>;
  const PointData& data = assessment.data;
  if (data.remote != nullptr && !data.remote->has_points) return {};

  // The residuals take their sign from the reported parameters, as project()'s do.
  const auto& values = assessment.chart.centre();
  const double sign = Embedded<M> ? copysign(1.0, dot(to_working<M>(values), assessment.w)) : 1;
  P pass{Projector<M>(sign * assessment.w), {}, 0};
  if constexpr (HasArc<M>) pass.protractor = protractor_for<M>(values, data);
  Sums<P> sums;
  const auto series = [&](const PointData& some) {
    pass.blocks_per_point = 1 / static_cast<double>(Series::block_size(given_count(some)));
    sums = run(pass, some);
    return Series{sums[P::squares], sums[P::lagged], segment<P::blocks, Series::block_count>(sums)};
  };
  const auto feet = [&](const PointData& some) {
    return projections_of<M>(ExactProjection{}, assessment.w, some).positions;
  };

  const Series whole = series(data);
  Pattern pattern{-sums[P::below], sums[P::above]};
  if constexpr (HasArc<M>) {
    const auto from = pass.protractor.direction(-sums[P::behind]),
               to = pass.protractor.direction(sums[P::ahead]);
    const double angle = atan2(from[0] * to[1] - from[1] * to[0], dot(from, to));
    pattern.arc_degrees = (angle < 0 ? 360 : 0) + angle * (180 / std::numbers::pi);
  }
  // What rounding leaves of exact points has patterns of its own.
  if (assessment.scatter > 1e-9 + 100 * source.resolution()) {
    const double fitted = source.count() - assessment.free_dof / equation_count<M>;
    // Noise takes points off a bent shape by σ²/2R on average, for each way that it bends.
    const double radius = has_kind<M>(Kind::length) ? smallest_radius<M>(values)
                          : OfDegree<M, 1>          ? infinity
                                                    : source.spread() / 4;
    const double lean = (M::dimension - 1) * assessment.scatter / (2 * radius);
    pattern.correlation = correlation_of(whole, data, {fitted, lean}, {series, feet});
    pattern.widening =
        widening_for(pattern.correlation, source.count(), fitted, source.sigma().has_value());
  }
  return pattern;
}

}  // namespace locusfit
