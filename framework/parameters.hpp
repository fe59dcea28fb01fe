// What the framework does with a model's parameters, going by their kinds and the optional hooks.
#pragma once

#include <locusfit/framework/embedding.hpp>

namespace locusfit {

template <Model M>
std::vector<std::string> parameter_names() {
  if constexpr (requires { M::parameter_names(); }) {
    return M::parameter_names();
  } else {
    return member_names<Parameters<M>>();
  }
}

template <Model M, class T>
Values<M, T> constrained(const Values<M, T>& values) {
  if constexpr (Constrained<M>) {
    return to_vec(M::constrain(from_vec<Parameters<M, T>>(values)));
  } else {
    return values;
  }
}

/// Whether w is a shape of the model's own kind.
template <Model M>
bool is_shape(const Working<M>& w) {
  if constexpr (requires { M::is_shape(w); }) {
    return M::is_shape(w);
  } else if constexpr (!Embedded<M>) {
    for (int i = 0; i < parameter_count<M>; ++i) {
      if (M::kinds[i] == Kind::length && !(w[i] > 0)) return false;
    }
  }
  return is_finite(w);
}

/// A shape that the caller gives. Throws std::invalid_argument if it is none.
template <Model M>
Values<M> checked_shape(const Parameters<M>& shape) {
  const Values<M> values = to_vec(shape);
  for (int i = 0; i < parameter_count<M>; ++i) {
    const bool is_length = M::kinds[i] == Kind::length;
    if (std::isfinite(values[i]) && (values[i] > 0 || !is_length)) continue;
    throw std::invalid_argument("the parameter '" + parameter_names<M>()[i] + "' must be " +
                                (is_length ? "positive and finite" : "finite"));
  }
  if (!is_finite(constrained<M>(values)))
    throw std::invalid_argument("a unit vector can't be zero");
  return values;
}

/// The parameters of w, in the one form that the model reports.
template <Model M>
Values<M> parameters_of(const Working<M>& w) {
  if constexpr (Embedded<M>) {
    return to_vec(M::from_coefficients(w));
  } else if constexpr (requires { M::canonical(Parameters<M>{}); }) {
    return to_vec(M::canonical(from_vec<Parameters<M>>(w)));
  } else {
    return w;
  }
}

/// v or −v, whichever has its largest component positive.
template <int N>
Vec<double, N> oriented(const Vec<double, N>& v) {
  return (v[largest_entry(v)] < 0 ? -1.0 : 1.0) * v;
}

/// 0 if the model has no length.
template <Model M>
double largest_length(const Values<M>& values) {
  double largest = 0;
  for (int i = 0; i < parameter_count<M>; ++i) {
    if (M::kinds[i] == Kind::length) largest = max(largest, values[i]);
  }
  return largest;
}

/// Infinite if it has none.
template <Model M>
double smallest_length(const Values<M>& values) {
  double smallest = infinity;
  for (int i = 0; i < parameter_count<M>; ++i) {
    if (M::kinds[i] == Kind::length) smallest = min(smallest, values[i]);
  }
  return smallest;
}

/// The smallest radius of curvature. Unless the model says, its smallest length stands for it.
template <Model M>
double smallest_radius(const Values<M>& values) {
  if constexpr (requires { M::smallest_radius(Parameters<M>{}); }) {
    return M::smallest_radius(from_vec<Parameters<M>>(values));
  } else {
    return smallest_length<M>(values);
  }
}

/// As much of a frame as the model's parameters can follow.
template <Model M>
Frame followed_by(const Frame& frame) {
  if (Embedded<M> || has_kind<M>(Kind::coefficient) || has_kind<M>(Kind::offset)) return frame;
  Frame result;
  for (const Kind kind : M::kinds) {
    if (const int axis = axis_of(kind); axis >= 0) result.origin[axis] = frame.origin[axis];
    if (has_unit_of_length(kind) || kind == Kind::per_length) result.scale = frame.scale;
  }
  return result;
}

/// Parameters that hold in `frame`, restated in the data's coordinates. Coefficients stay as they
/// are, and the result names their frame.
template <Model M, class T>
Values<M, T> restated(Values<M, T> values, const Frame& frame) {
  T origin_along_direction(0.0);
  int axis = 0;
  unrolled<parameter_count<M>>([&](auto i) {
    constexpr Kind kind = M::kinds[i];
    T& value = values[i];
    if constexpr (is_position(kind)) {
      value = frame.origin[axis_of(kind)] + frame.scale * value;
    } else if constexpr (kind == Kind::length || kind == Kind::displacement) {
      value = frame.scale * value;
    } else if constexpr (kind == Kind::per_length) {
      value = value / frame.scale;
    } else if constexpr (kind == Kind::direction && has_kind<M>(Kind::offset)) {
      origin_along_direction = origin_along_direction + frame.origin[axis++] * value;
    } else if constexpr (kind == Kind::offset) {
      value = origin_along_direction + frame.scale * value;
    }
  });
  return values;
}

/// The reverse. It shifts first, which keeps the digits of a small shape far from the origin.
template <Model M, class T>
Values<M, T> seen_from(const Frame& frame, const Values<M, T>& values) {
  const Frame shift = Frame{.origin = frame.origin}.inverse();
  return restated<M>(restated<M>(values, shift), Frame{.scale = 1 / frame.scale});
}

/// A shape whose parameters hold in one frame, as they would be in another. For a polynomial's raw
/// coefficients, `to` is Frame{}.
template <Embedded M>
Parameters<M> reframed(const Parameters<M>& shape, const Frame& from, const Frame& to) {
  return M::from_coefficients(Embedding<M>::substituted(M::coefficients(shape), from.view_of(to)));
}

}  // namespace locusfit
