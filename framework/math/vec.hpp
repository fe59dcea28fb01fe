// Small vectors and matrices of any scalar. Passes can't use Eigen's: they are built with wider
// instruction sets, and the linker might give everyone their copy of Eigen's shared inline code.
#pragma once

#include <array>

#include <locusfit/framework/math/scalar.hpp>

namespace locusfit {

template <class T, int N>
struct Vec : std::array<T, N> {};

template <class T, class... Rest>
Vec(T, Rest...) -> Vec<T, 1 + sizeof...(Rest)>;

/// A vector of rows.
template <class T, int Rows, int Columns = Rows>
using Mat = Vec<Vec<T, Columns>, Rows>;

template <class T>
inline constexpr bool is_vec = false;
template <class T, int N>
inline constexpr bool is_vec<Vec<T, N>> = true;

template <class T>
concept Scalar = !is_vec<T>;

/// The vector of f(0), …, f(N − 1).
template <int N, class F>
constexpr auto make_vec(const F& f) {
  Vec<std::decay_t<decltype(f(0))>, N> result;
#pragma GCC unroll 8
  for (int i = 0; i < N; ++i) result[i] = f(i);
  return result;
}

template <int Rows, int Columns = Rows>
constexpr auto make_mat(const auto& f) {
  return make_vec<Rows>([&](int i) { return make_vec<Columns>([&](int j) { return f(i, j); }); });
}

template <class A, class B, int N>
constexpr auto operator+(const Vec<A, N>& a, const Vec<B, N>& b) {
  return make_vec<N>([&](int i) { return a[i] + b[i]; });
}

template <class A, class B, int N>
constexpr auto operator-(const Vec<A, N>& a, const Vec<B, N>& b) {
  return make_vec<N>([&](int i) { return a[i] - b[i]; });
}

template <Scalar S, class T, int N>
constexpr auto operator*(const S& factor, const Vec<T, N>& v) {
  return make_vec<N>([&](int i) { return factor * v[i]; });
}

/// `Count` entries from `First` on.
template <int First, int Count, class T, int N>
constexpr Vec<T, Count> segment(const Vec<T, N>& v) {
  return make_vec<Count>([&](int i) { return v[First + i]; });
}

template <class T, int... N>
constexpr Vec<T, (N + ...)> join(const Vec<T, N>&... parts) {
  Vec<T, (N + ...)> whole;
  int next = 0;
  (unrolled<N>([&](int i) { whole[next++] = parts[i]; }), ...);
  return whole;
}

/// Σ a[i] b[i]. Where b is a matrix this combines its rows, which is bᵀa.
template <Scalar A, class B, int N>
constexpr auto dot(const Vec<A, N>& a, const Vec<B, N>& b) {
  auto sum = a[0] * b[0];
#pragma GCC unroll 8
  for (int i = 1; i < N; ++i) sum = sum + a[i] * b[i];
  return sum;
}

/// A matrix times a vector or a matrix.
template <class A, class B, int Rows, int N>
constexpr auto operator*(const Mat<A, Rows, N>& a, const Vec<B, N>& b) {
  return make_vec<Rows>([&](int i) { return dot(a[i], b); });
}

template <class T, int N>
constexpr T squared_norm(const Vec<T, N>& v) {
  return dot(v, v);
}

template <class T, int N>
T norm(const Vec<T, N>& v) {
  return sqrt(squared_norm(v));
}

template <class T, int N>
Vec<T, N> normalised(const Vec<T, N>& v) {
  return (1.0 / norm(v)) * v;
}

template <class A, class B>
constexpr auto cross(const Vec<A, 3>& a, const Vec<B, 3>& b) {
  return Vec{a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

template <class A, class B, int Rows, int Columns>
constexpr auto outer(const Vec<A, Rows>& a, const Vec<B, Columns>& b) {
  return make_vec<Rows>([&](int i) { return a[i] * b; });
}

template <class T, int Rows, int Columns>
constexpr Mat<T, Columns, Rows> transposed(const Mat<T, Rows, Columns>& m) {
  return make_mat<Columns, Rows>([&](int i, int j) { return m[j][i]; });
}

template <int N, class T = double>
constexpr Mat<T, N> identity() {
  return make_mat<N>([](int i, int j) { return T(i == j ? 1.0 : 0.0); });
}

template <class T, int N>
constexpr Vec<T, N> diagonal(const Mat<T, N>& m) {
  return make_vec<N>([&](int i) { return m[i][i]; });
}

template <class T, int N>
constexpr T sum(const Vec<T, N>& v) {
  T total = v[0];
  for (int i = 1; i < N; ++i) total = total + v[i];
  return total;
}

template <class T, int N>
constexpr T trace(const Mat<T, N>& m) {
  return sum(diagonal(m));
}

/// Σ a[i][j] b[i][j].
template <class A, class B, int Rows, int Columns>
constexpr auto inner(const Mat<A, Rows, Columns>& a, const Mat<B, Rows, Columns>& b) {
  return sum(make_vec<Rows>([&](int i) { return dot(a[i], b[i]); }));
}

/// The symmetric matrix whose entries on and below the diagonal are f(i, j).
template <int N>
constexpr auto make_symmetric(const auto& f) {
  Mat<decltype(f(0, 0)), N> result;
#pragma GCC unroll 6
  for (int i = 0; i < N; ++i) {
#pragma GCC unroll 6
    for (int j = 0; j <= i; ++j) result[i][j] = result[j][i] = f(i, j);
  }
  return result;
}

/// a m aᵀ, for a symmetric m.
template <class A, class B, int Rows, int N>
constexpr auto congruence(const Mat<A, Rows, N>& a, const Mat<B, N>& m) {
  const auto am = a * m;
  return make_symmetric<Rows>([&](int i, int j) { return dot(am[i], a[j]); });
}

template <class Mask, class T, int N>
Vec<T, N> select(const Mask& mask, const Vec<T, N>& a, const Vec<T, N>& b) {
  return make_vec<N>([&](int i) { return select(mask, a[i], b[i]); });
}

/// The index of the entry of greatest magnitude.
template <int N>
int largest_entry(const Vec<double, N>& v) {
  int best = 0;
  for (int i = 1; i < N; ++i) best = abs(v[i]) > abs(v[best]) ? i : best;
  return best;
}

template <int N>
bool is_finite(const Vec<double, N>& v) {
  return std::ranges::all_of(v, [](double x) { return std::isfinite(x); });
}

}  // namespace locusfit
