// Forward-mode derivatives. Unlike ceres::Jet, the operands may differ in type, so what depends on
// the parameters alone (a cosine, a reciprocal) stays a plain double that is worked out once a
// pass, and only what touches the points is done in SIMD lanes.
#pragma once

#include <locusfit/framework/math/vec.hpp>

namespace locusfit::autodiff {

template <class T, int N, int Level>
struct Dual;

/// Nested duals differentiate by different variables. To one level, lower ones are constants.
template <class T>
inline constexpr int level = 0;
template <class T, int N, int Level>
inline constexpr int level<Dual<T, N, Level>> = Level;

template <class T, int N, int Level = level<T> + 1>
struct Dual {
  T value;
  Vec<T, N> slope;

  Dual() = default;
  Dual(const T& x, const Vec<T, N>& dx) : value(x), slope(dx) {}
  template <class Constant>
    requires(level<Constant> < Level && std::is_constructible_v<T, Constant>)
  Dual(const Constant& x) : value(x), slope(make_vec<N>([](int) { return T(0.0); })) {}
  template <class U>
  Dual(const Dual<U, N, Level>& x)
      : value(x.value), slope(make_vec<N>([&](int i) { return T(x.slope[i]); })) {}
};

template <class T>
concept AnyDual = (level<T> > 0);
template <class A, class B>
concept Operands = (AnyDual<A> || AnyDual<B>) && Scalar<A> && Scalar<B>;

template <int Level, class T, class S, int N>
Dual<T, N, Level> make_dual(const T& value, const Vec<S, N>& slope) {
  return {value, make_vec<N>([&](int i) { return T(slope[i]); })};
}

/// x as N independent variables.
template <int Level, class T, int N>
auto variables(const Vec<T, N>& x) {
  return make_vec<N>([&](int i) {
    return make_dual<Level>(x[i], make_vec<N>([&](int j) { return i == j ? 1.0 : 0.0; }));
  });
}

/// x + t·direction, as a function of t at 0.
template <int Level, class T, class S, int N>
auto along(const Vec<T, N>& x, const Vec<S, N>& direction) {
  return make_vec<N>([&](int i) { return make_dual<Level>(x[i], Vec<S, 1>{direction[i]}); });
}

/// The same line, for second derivatives: see second_slope().
template <class T, int N>
auto twice_along(const Vec<T, N>& x, const Vec<T, N>& direction) {
  return along<2>(along<1>(x, direction), direction);
}
auto second_slope(const AnyDual auto& f) { return f.slope[0].slope[0]; }

/// The value without any derivative.
template <class T>
auto primal(const T& x) {
  if constexpr (AnyDual<T>) {
    return primal(x.value);
  } else {
    return x;
  }
}

/// A plain value's or a dual's size, derivatives included.
inline double magnitude(double x) { return abs(x); }
template <class T, int N, int Level>
double magnitude(const Dual<T, N, Level>& x) {
  return magnitude(x.value) + sum(make_vec<N>([&](int i) { return magnitude(x.slope[i]); }));
}

template <AnyDual A>
A operator-(const A& a) {
  return {-a.value, -1.0 * a.slope};
}

template <class A, class B>
  requires Operands<A, B>
auto operator+(const A& a, const B& b) {
  if constexpr (level<A> == level<B>) {
    return make_dual<level<A>>(a.value + b.value, a.slope + b.slope);
  } else if constexpr (level<A> > level<B>) {
    return make_dual<level<A>>(a.value + b, a.slope);
  } else {
    return b + a;
  }
}

template <class A, class B>
  requires Operands<A, B>
auto operator-(const A& a, const B& b) {
  return a + -b;
}

template <class A, class B>
  requires Operands<A, B>
auto operator*(const A& a, const B& b) {
  if constexpr (level<A> == level<B>) {
    return make_dual<level<A>>(a.value * b.value, a.value * b.slope + b.value * a.slope);
  } else if constexpr (level<A> > level<B>) {
    return make_dual<level<A>>(a.value * b, b * a.slope);
  } else {
    return b * a;
  }
}

template <class A, class B>
  requires Operands<A, B>
auto operator/(const A& a, const B& b) {
  if constexpr (AnyDual<B>) {
    const auto inverse = 1.0 / b.value;
    return a * B(inverse, -square(inverse) * b.slope);
  } else {
    return a * (1.0 / b);
  }
}

template <class A, class B>
  requires Operands<A, B>
auto operator<(const A& a, const B& b) {
  return primal(a) < primal(b);
}

template <class A, class B>
  requires Operands<A, B>
auto operator>(const A& a, const B& b) {
  return b < a;
}

template <class Mask, class A, class B>
  requires Operands<A, B>
auto select(const Mask& mask, const A& a, const B& b) {
  using locusfit::select;
  using Both = decltype(a + b);
  const Both x(a), y(b);
  return Both(select(mask, x.value, y.value), select(mask, x.slope, y.slope));
}

}  // namespace locusfit::autodiff
