// What lets one function serve doubles, SIMD batches and dual numbers. Generic code calls sqrt,
// select and the rest unqualified, so that each scalar type brings its own.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <type_traits>
#include <utility>

// Without this header's global overloads, abs(0.5) in a user's model would be C's integer abs.
#include <math.h>

namespace locusfit {

using std::max;
using std::min;

inline constexpr double epsilon = std::numeric_limits<double>::epsilon();
inline constexpr double infinity = std::numeric_limits<double>::infinity();

constexpr bool any(bool mask) { return mask; }
constexpr bool all(bool mask) { return mask; }
constexpr double select(bool mask, double a, double b) { return mask ? a : b; }

constexpr auto square(const auto& x) { return x * x; }

/// Calls f with each index as a compile-time constant.
template <int N>
constexpr void unrolled(const auto& f) {
  [&]<int... i>(std::integer_sequence<int, i...>) {
    (f(std::integral_constant<int, i>{}), ...);
  }(std::make_integer_sequence<int, N>{});
}

}  // namespace locusfit
