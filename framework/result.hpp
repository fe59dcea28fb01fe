#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <locusfit/framework/frame.hpp>
#include <locusfit/framework/status.hpp>

namespace locusfit {

struct NamedValue {
  std::string name;
  double value = missing;
  double std_error = missing;  ///< Infinite for a parameter that does not affect the shape.
};

inline std::vector<double> values_of(const std::vector<NamedValue>& named) {
  std::vector<double> values(named.size());
  for (std::size_t i = 0; i < named.size(); ++i) values[i] = named[i].value;
  return values;
}

/// The part of a fit that is alike for every model.
struct Summary {
  Status status = Status::ok;
  std::string message;                ///< The cause of any other status, and what to try.
  std::vector<std::string> warnings;  ///< What is worth knowing but leaves the status alone.
  std::size_t n = 0;                  ///< Points given.
  std::size_t n_inliers = 0;          ///< Points used: all but outliers and those of weight 0.
  std::size_t n_discounted = 0;       ///< Points given less weight, near a singularity.
  std::size_t dof = 0;                ///< Equations × points used − free parameters.
  int iterations = 0;
  double sigma = missing;       ///< √(Σd² / dof), corrected for any trimming.
  double rms = missing;         ///< √(Σd² / points used).
  double chi_square = missing;  ///< Σd² / σ², where σ was given.
  std::optional<Frame> frame;   ///< Where the parameters are stated in a frame of their own.
  std::string_view type;        ///< Where the model has kinds, as a conic has "hyperbola".

  double min_residual = missing, max_residual = missing;  ///< Signed, over the points used.
  double arc_degrees = missing;  ///< A full turn less the widest gap, where the model has an arc.
  double correlation = missing;  ///< Of neighbouring residuals, where it widened the error bars.
  double widening = 1;           ///< The error bars' factor for correlation and trimming.

  std::vector<std::uint8_t> inliers;          ///< Of a robust fit: 1 or 0 for each point given.
  double threshold = missing;                 ///< Of a robust fit: how far its inliers may lie.
  std::vector<std::string> fixed, at_bounds;  ///< Names of parameters.
};

/// A fit of a model that was chosen at run time.
struct Report : Summary {
  std::string model, estimator;
  std::vector<NamedValue> parameters, derived;
  std::vector<double> covariance;  ///< Of the parameters, row by row.
};

/// Points moved onto a shape.
struct Projections {
  std::vector<double> positions;  ///< Each point's coordinates in turn.
  /// Signed like the equation, but never negative where there are several. In units of each point's
  /// own standard deviation under weights or covariances.
  std::vector<double> distances;
  /// Of the equation at the given point, in the frame where the shape has size 1.
  std::vector<double> gradient_norms;
};

}  // namespace locusfit
