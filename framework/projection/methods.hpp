// The ways to move a point onto a shape. docs/concepts.md says what a method is.
#pragma once

#include <locusfit/framework/projection/projector.hpp>

namespace locusfit {

template <class Method, class M>
concept ProjectionMethodFor =
    requires(const Method& method, const Projector<M>& shape, Point<M> x) {
      { Method::name } -> std::convertible_to<std::string_view>;
      {
        method(shape, x, Isotropic{})
      } -> std::same_as<Foot<double, M::dimension, equation_count<M>>>;
    };

struct ExactProjection {
  static constexpr std::string_view name = "exact", description = "The nearest point of the shape";

  template <Model M, class T, int D>
  Foot<T, D, equation_count<M>> operator()(const Projector<M>& shape, const Vec<T, D>& x,
                                           const auto& metric) const {
    auto foot = shape.foot(x, metric);
    if constexpr (OfDegree<M, 2> && !ClosedFormFoot<M>) {
      // Far from a thin shape, P's rounding leaves the foot a little off. One step puts it back.
      const auto step = sampson_foot(shape, foot.point, metric);
      const auto is_small = abs(step.distances[0]) < 1e-3 * abs(foot.distances[0]);
      foot.point = select(is_small, step.point, foot.point);
      foot.distances = select(is_small, foot.distances + step.distances, foot.distances);
    }
    return foot;
  }
};

struct SampsonProjection {
  static constexpr std::string_view name = "sampson",
                                    description = "One step along the gradient at the point";

  template <Model M, class T, int D>
  Foot<T, D, equation_count<M>> operator()(const Projector<M>& shape, const Vec<T, D>& x,
                                           const auto& metric) const {
    return sampson_foot(shape, x, metric);
  }
};

using BuiltinProjections = List<ExactProjection, SampsonProjection>;

}  // namespace locusfit
