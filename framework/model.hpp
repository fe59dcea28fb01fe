// What a model is. docs/concepts.md gives each concept's operations and laws.
#pragma once

#include <concepts>
#include <span>
#include <string_view>
#include <vector>

#include <locusfit/framework/math/form.hpp>
#include <locusfit/framework/math/functions.hpp>
#include <locusfit/framework/reflection.hpp>

namespace locusfit {

/// What a parameter measures, which says how it follows a change of frame and how it is judged.
enum class Kind {
  position_x,
  position_y,
  position_z,
  length,        ///< A positive size, such as a radius.
  displacement,  ///< A signed length, such as an amplitude.
  per_length,    ///< The reciprocal of one, such as a curvature.
  direction,     ///< A component of a unit vector.
  offset,        ///< A distance from the origin, along the model's direction.
  angle,         ///< In radians.
  number,        ///< Free of any unit.
  coefficient,   ///< Holds only in the fit's own frame.
};

/// The axis of a position, or −1.
constexpr int axis_of(Kind kind) { return kind <= Kind::position_z ? static_cast<int>(kind) : -1; }
constexpr bool is_position(Kind kind) { return axis_of(kind) >= 0; }
constexpr bool has_unit_of_length(Kind kind) {
  return is_position(kind) || kind == Kind::length || kind == Kind::displacement;
}

template <class M, class T = double>
using Parameters = typename M::template Parameters<T>;

template <class M, class T = double>
using Point = Vec<T, M::dimension>;

/// Up to about a thousand of the points, in the fit's frame.
template <int Dimension>
using SamplePoints = std::span<const Vec<double, Dimension>>;

/// P(x; θ) = uᵀξ(x), up to a factor.
template <class M>
concept Embedded = requires(Parameters<M> parameters) {
  { M::embedding[0] } -> std::convertible_to<Form>;
  { M::from_coefficients(M::coefficients(parameters)) } -> std::same_as<Parameters<M>>;
};

/// Gives one start, or a std::vector of them.
template <class M>
concept Guesses = requires(SamplePoints<M::dimension> points) { M::guess(points); };

template <class M>
concept Model = requires(Point<M> x, Parameters<M> parameters) {
  { M::name } -> std::convertible_to<std::string_view>;
  { M::kinds[0] } -> std::convertible_to<Kind>;
  M::equation(x, parameters);
  requires M::kinds.size() == decltype(to_vec(parameters)){}.size();
  requires Embedded<M> || Guesses<M>;
};

/// The parameters are not all free: constrain() takes any values to valid ones nearby.
template <class M>
concept Constrained = requires(Parameters<M> parameters) {
  { M::freedom } -> std::convertible_to<int>;
  { M::constrain(parameters) } -> std::same_as<Parameters<M>>;
};

/// Set for the built-in models and estimators, whose code the library holds ready.
template <class T>
inline constexpr bool precompiled = false;

template <class M>
inline constexpr int parameter_count = M::kinds.size();

/// The parameters as a vector.
template <class M, class T = double>
using Values = Vec<T, parameter_count<M>>;

template <class M>
inline constexpr int freedom = parameter_count<M>;
template <Constrained M>
inline constexpr int freedom<M> = M::freedom;

/// The model's equations at x, as a vector even if there is only one.
template <class M>
auto equations(const auto& x, const auto& parameters) {
  const auto result = M::equation(x, parameters);
  if constexpr (is_vec<std::decay_t<decltype(result)>>) {
    return result;
  } else {
    return Vec<std::decay_t<decltype(result)>, 1>{result};
  }
}

template <class M>
inline constexpr int equation_count = decltype(equations<M>(Point<M>{}, Parameters<M>{})){}.size();

template <class M>
inline constexpr int fewest_points = (freedom<M> + equation_count<M> - 1) / equation_count<M>;

template <class M>
constexpr bool has_kind(Kind kind) {
  return std::ranges::contains(M::kinds, kind);
}

/// Passes see a shape through its working vector w: the coefficients of an embedding, in which a
/// straight arc or a round ellipse is nothing special, or else the parameters themselves.
template <class M>
inline constexpr int working_size = parameter_count<M>;
template <Embedded M>
inline constexpr int working_size<M> = M::embedding.size();

template <class M>
using Working = Vec<double, working_size<M>>;

template <class M, class T>
Vec<T, working_size<M>> to_working(const Values<M, T>& values) {
  if constexpr (Embedded<M>) {
    return M::coefficients(from_vec<Parameters<M, T>>(values));
  } else {
    return values;
  }
}

}  // namespace locusfit
