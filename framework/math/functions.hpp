// The functions that an equation may call.
#pragma once

#include <locusfit/framework/math/dual.hpp>

namespace locusfit::autodiff {

using locusfit::any, locusfit::select;
using std::abs, std::atan, std::atan2, std::cos, std::cosh, std::exp, std::log, std::pow, std::sin,
    std::sinh, std::sqrt, std::tanh;

/// Keeps derivatives finite where an argument is exactly 0.
inline constexpr double tiny = 1e-100;

template <AnyDual A>
A chain(const A& x, const auto& value, const auto& derivative) {
  return {value, derivative * x.slope};
}

template <AnyDual A>
A sqrt(const A& x) {
  const auto root = sqrt(x.value);
  return chain(x, root, 0.5 / (root + tiny));
}

template <AnyDual A>
A exp(const A& x) {
  const auto power = exp(x.value);
  return chain(x, power, power);
}

template <AnyDual A>
A log(const A& x) {
  return chain(x, log(x.value), 1.0 / x.value);
}

template <AnyDual A>
A cos(const A& x);

template <AnyDual A>
A sin(const A& x) {
  return chain(x, sin(x.value), cos(x.value));
}

template <AnyDual A>
A cos(const A& x) {
  return chain(x, cos(x.value), -sin(x.value));
}

template <AnyDual A>
A tan(const A& x) {
  return sin(x) / cos(x);
}

template <AnyDual A>
A cosh(const A& x);

template <AnyDual A>
A sinh(const A& x) {
  return chain(x, sinh(x.value), cosh(x.value));
}

template <AnyDual A>
A cosh(const A& x) {
  return chain(x, cosh(x.value), sinh(x.value));
}

template <AnyDual A>
A tanh(const A& x) {
  const auto value = tanh(x.value);
  return chain(x, value, 1.0 - square(value));
}

template <AnyDual A>
A atan(const A& x) {
  return chain(x, atan(x.value), 1.0 / (1.0 + square(x.value)));
}

template <AnyDual A>
A abs(const A& x) {
  using Plain = decltype(primal(x));
  return x * select(x < 0.0, Plain(-1.0), Plain(1.0));
}

template <class A, class B>
  requires Operands<A, B>
auto atan2(const A& a, const B& b) {
  using Both = decltype(a + b);
  const Both y(a), x(b);
  const auto inverse = 1.0 / (square(x.value) + square(y.value) + tiny);
  // At the origin, a batch's arctangent is NaN.
  return Both(atan2(y.value, x.value + tiny), inverse * (x.value * y.slope - y.value * x.slope));
}

template <class A, class B>
  requires Operands<A, B>
auto hypot(const A& a, const B& b) {
  return sqrt(square(a) + square(b));
}

/// By way of exp and log, which cost one call each however deep the duals nest.
template <class A, class B>
  requires Operands<A, B>
auto pow(const A& base, const B& exponent) {
  const auto magnitude = exp(exponent * log(abs(base) + tiny));
  using Plain = decltype(primal(magnitude));
  if (!any(Plain(primal(base)) < 0.0)) return magnitude;
  using Exponent = decltype(primal(exponent) + 0.0);
  const Plain sign_if_negative(pow(Exponent(-1.0), Exponent(primal(exponent))));
  return magnitude * select(Plain(primal(base)) < 0.0, sign_if_negative, Plain(1.0));
}

}  // namespace locusfit::autodiff
