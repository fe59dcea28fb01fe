#pragma once

#include <locusfit/framework/correlation.hpp>
#include <locusfit/framework/passes/distances.hpp>

namespace locusfit {

/// `arc_axes(parameters)` takes an offset from the centre to the plane in which angles are counted.
template <class M>
concept HasArc = requires(Parameters<M> parameters) {
  { M::arc_axes(parameters) } -> std::same_as<Mat<double, 2, M::dimension>>;
};

/// Angles about a shape, as a measure that needs no arctangent: 1 for each quarter turn, from −2
/// to 2.
template <int D>
struct Protractor {
  Vec<double, D> centre{};
  Mat<double, 2, D> axes{};

  template <class T>
  T operator()(const Vec<T, D>& x) const {
    const auto place = axes * (x - centre);
    const T turn = 1.0 - place[0] / (abs(place[0]) + abs(place[1]) + 1e-300);
    return select(place[1] < 0.0, -turn, turn);
  }

  static Vec<double, 2> direction(double turn) {
    return {1 - abs(turn), copysign(1 - abs(1 - abs(turn)), turn)};
  }
};

/// The residuals' series and extremes, and the ends of the arc.
template <Model M>
struct PatternPass {
  enum {
    previous,
    squares,
    lagged,
    blocks,
    above = blocks + Series::block_count,
    below,
    ahead,
    behind
  };
  static constexpr int dimension = M::dimension, size = behind + 1, maxima = 4;
  static constexpr bool light = ClosedFormFoot<M>;

  Projector<M> shape;
  Protractor<M::dimension> protractor;
  double blocks_per_point;

  template <class T>
  struct Prepared {
    T residual, signed_residual, turn, root_weight;
    int block;
  };

  template <class T, int D, class Metric>
  Prepared<T> prepare(const Lanes<T, D, Metric>& lanes) const {
    const auto distances = lanes.root_weight * shape.foot(lanes.x, lanes.metric).distances;
    return {sum(distances), signed_distance(distances), HasArc<M> ? protractor(lanes.x) : T(0.0),
            lanes.root_weight,
            static_cast<int>((static_cast<std::int64_t>(lanes.first) + 0.5) * blocks_per_point)};
  }

  template <class T>
  void operator()(const Prepared<T>& point, auto& sums) const {
    const T before =
        shifted(sums[previous], point.residual, std::make_integer_sequence<int, T::size>{});
    sums[previous] = point.residual;
    sums[squares] += square(point.residual);
    sums[lagged] += before * point.residual;
    sums[blocks + point.block] += point.residual;
    const auto keep = [&](int entry, const T& value) {
      sums[entry] = select(point.root_weight > 0.0, max(sums[entry], value), sums[entry]);
    };
    keep(above, point.signed_residual), keep(below, -point.signed_residual);
    if constexpr (HasArc<M>) keep(ahead, point.turn), keep(behind, -point.turn);
  }

 private:
  /// For each lane of `later`, the one before it.
  template <class T, int... lane>
  static T shifted(const T& earlier, const T& later,
                   std::integer_sequence<int, lane...> /*lanes*/) {
    using Register = typename T::register_type;
    return Register(
        __builtin_shufflevector(Register(earlier), Register(later), (lane + T::size - 1)...));
  }
};

}  // namespace locusfit
