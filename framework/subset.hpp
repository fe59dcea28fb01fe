#pragma once

#include <vector>

#include <locusfit/framework/passes/pass.hpp>

namespace locusfit {

/// A copy of some points with their noise, in the caller's units.
struct Subset {
  int dimension = 1;
  std::vector<double> coordinates{}, weights{}, covariances{};

  /// Reuses the memory. `from` must be other points than these.
  void assign(const PointData& from, std::span<const std::size_t> indices);
  void append(const Subset& more);

  std::size_t size() const { return coordinates.size() / dimension; }
  PointView points() const { return {coordinates.data(), size(), dimension}; }
  Noise noise() const { return {.weights = weights, .covariances = covariances}; }
  /// These points, as passes see those of `like`.
  PointData seen_as(const PointData& like) const;
};

/// At most `limit` ranks below `count`, ascending and evenly spread.
std::vector<std::size_t> spread_ranks(std::size_t count, std::size_t limit);

/// The points with these ascending ranks among the used ones, wherever they are held.
Subset gather(const PointData& data, std::span<const std::size_t> ranks);

inline Subset sample_of(const PointData& data, std::size_t limit) {
  return gather(data, spread_ranks(data.used, limit));
}

}  // namespace locusfit
