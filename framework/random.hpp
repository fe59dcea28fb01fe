#pragma once

#include <cstdint>
#include <span>

namespace locusfit {

/// Counter-based random numbers: they depend on the seed, the trial's number and the calls so far,
/// and on nothing else, such as which thread runs the trial.
class Random {
 public:
  Random(std::uint64_t seed, std::uint64_t trial) : seed_(seed), trial_(trial) {}

  /// Standard normal, with a float's precision.
  void gaussian(std::span<double> values);
  /// In [0, 1).
  void uniform(std::span<double> values);

 private:
  std::uint64_t seed_, trial_, calls_ = 0;
};

}  // namespace locusfit
