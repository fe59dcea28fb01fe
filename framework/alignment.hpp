// One shape has several sets of parameters. An estimate is scored in the set nearest the truth.
#pragma once

#include <numbers>

#include <locusfit/framework/parameters.hpp>

namespace locusfit {

/// A shape as a fit of points with this exact frame would state it: a polynomial's coefficients and
/// a cylinder's centre follow the points. `stated` is the frame of any coefficients.
template <Model M>
Values<M> stated_for(const Frame& frame, const Values<M>& values,
                     const std::optional<Frame>& stated) {
  if constexpr (has_kind<M>(Kind::coefficient) && Embedded<M>) {
    return to_vec(reframed<M>(from_vec<Parameters<M>>(values), stated.value_or(Frame{}), frame));
  } else if constexpr (Constrained<M>) {
    return restated<M>(constrained<M>(seen_from<M>(frame, values)), frame);
  } else {
    return values;
  }
}

constexpr bool is_unit(Kind kind) { return kind == Kind::direction || kind == Kind::coefficient; }
/// With its sign changed along with the unit vector's, the shape is the same.
constexpr bool turns_round(Kind kind) { return is_unit(kind) || kind == Kind::offset; }

/// Turns a unit vector round, with its offset, and wraps each angle, unless the model knows better.
template <Model M>
Values<M> aligned(Values<M> estimate, const Values<M>& truth) {
  if constexpr (requires(Parameters<M> p) { M::align(p, p); }) {
    return to_vec(M::align(from_vec<Parameters<M>>(estimate), from_vec<Parameters<M>>(truth)));
  } else {
    double overlap = 0;
    for (int i = 0; i < parameter_count<M>; ++i)
      overlap += is_unit(M::kinds[i]) ? estimate[i] * truth[i] : 0;
    for (int i = 0; i < parameter_count<M>; ++i) {
      const Kind kind = M::kinds[i];
      if (overlap < 0 && turns_round(kind)) estimate[i] = -estimate[i];
      if (kind == Kind::angle)
        estimate[i] = truth[i] + remainder(estimate[i] - truth[i], 2 * std::numbers::pi);
    }
    return estimate;
  }
}

}  // namespace locusfit
