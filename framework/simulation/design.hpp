// What a simulation is run on, for a model that may have been chosen at run time.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include <locusfit/framework/result.hpp>

namespace locusfit {

/// A true shape and true points on it.
struct Design {
  int dimension = 0, equations = 0;
  std::size_t dof = 0;
  std::vector<std::string> names{};
  /// In the model's own form. Coefficients hold in `frame`.
  std::vector<double> truth{};
  std::vector<double> kcr{};      ///< Each parameter's least standard error, for σ = 1.
  std::vector<double> points{};   ///< Each one's coordinates in turn.
  std::vector<double> normals{};  ///< At each point, one for each equation; orthonormal.
  Frame frame{};                  ///< The points' mean and their RMS distance from it.

  std::size_t size() const { return points.size() / dimension; }
};

/// Fits noisy points. If its status has parameters, it writes each one's error, aligned with the
/// truth, and its standard error. It is called from several threads at once.
using Trial = std::function<Status(const Design& design, const PointView& points, double* errors,
                                   double* std_errors)>;

/// The trials numbered from `first`. Each one's noise depends only on its number and the seed, so
/// every estimator and every σ sees the same, and ranges of trials can be run apart.
struct Plan {
  double sigma = 0;
  std::uint64_t trials = 10'000;
  std::uint64_t seed = 1;
  std::uint64_t first = 0;
  /// Called now and then, on the caller's thread, with how many are done. It may throw.
  std::function<void(std::uint64_t done)> progress{};
};

}  // namespace locusfit
