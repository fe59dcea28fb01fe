// Quick ways to sort points into classes. Half of them may go either way, so none has a branch.
#pragma once

#include <bit>
#include <cstdint>

#include <locusfit/framework/passes/pass.hpp>

namespace locusfit {

inline constexpr int cell_bits = 11;
inline constexpr std::size_t cell_count = 1 << cell_bits;

/// The cube of a grid that holds a point, hashed to a number below cell_count.
inline std::uint16_t cell_of(const PointView& points, std::size_t i, const Frame& frame,
                             double cells_per_unit) {
  std::uint64_t hash = 0;
  for (int j = 0; j < points.dimension(); ++j) {
    const double place = std::clamp((points(i, j) - frame.origin[j]) * cells_per_unit, -1e9, 1e9);
    constexpr double to_positive = 1'000'000'000.5;  // Then the cast rounds down.
    hash = (hash + static_cast<std::int64_t>(place + to_positive)) * 0x9E3779B97F4A7C15;
  }
  return hash >> (64 - cell_bits);
}

/// ⌊log₂|x|⌋. It is very low for 0, and very high for NaN.
inline int binary_exponent(double x) {
  return static_cast<int>(std::bit_cast<std::uint64_t>(x) >> 52 & 0x7FF) - 1023;
}

/// 1 or 0. Written as a choice, it would be compiled to a branch.
inline double indicator(bool condition) {
  return std::bit_cast<double>(-static_cast<std::uint64_t>(condition) &
                               std::bit_cast<std::uint64_t>(1.0));
}

/// Those of the indices below `room.size()` that pass the test.
std::span<const std::size_t> indices_where(std::span<std::size_t> room, const auto& test) {
  std::size_t count = 0;
  for (std::size_t i = 0; i < room.size(); ++i) {
    room[count] = i;
    count += test(i) ? 1 : 0;
  }
  return room.first(count);
}

/// Chernoff's bound on the chance of k or more in k + m trials, as its negative logarithm.
inline double surprise(double k, double m, double chance) {
  if (k <= chance * (k + m)) return 0;
  return k * log(k / (chance * (k + m))) + (m > 0 ? m * log(m / ((1 - chance) * (k + m))) : 0);
}

}  // namespace locusfit
