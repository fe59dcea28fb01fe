#pragma once

#include <cstdint>
#include <optional>

namespace locusfit {

/// How a robust fit finds its inliers.
struct Consensus {
  /// The greatest distance of an inlier; under weights or covariances, as project() measures it.
  std::optional<double> threshold{};
  std::uint64_t seed = 1;

  /// Throws std::invalid_argument for a threshold that is not positive and finite.
  void check() const;
};

}  // namespace locusfit
