// Whether neighbouring residuals go together, and what that does to the error bars.
#pragma once

#include <locusfit/framework/function_ref.hpp>
#include <locusfit/framework/status.hpp>
#include <locusfit/framework/subset.hpp>

namespace locusfit {

/// Sums of the residuals d, in the points' order.
struct Series {
  static constexpr int block_count = 32;

  /// A whole number of the widest batch, so that the sums are alike for every instruction set.
  static std::size_t block_size(std::size_t count) {
    return 8 * (1 + (count - 1) / (8 * block_count));
  }

  double squares, lagged;           ///< Σ dᵢ², Σ dᵢdᵢ₋₁.
  Vec<double, block_count> blocks;  ///< Σ d over each run of block_size() points.
};

struct Correlation {
  double lag_one = missing;  ///< Missing unless some correlation is significant.
  double inflation = 1;      ///< The factor on the variance of a mean of many neighbours.
};

/// A shape's view of other points than those that it was fitted to.
struct Remeasure {
  FunctionRef<Series(const PointData&)> series;
  FunctionRef<std::vector<double>(const PointData&)> feet;  ///< Each one's coordinates in turn.
};

/// What the residuals of independent errors would show.
struct Expected {
  double fitted;  ///< How many of them the fit's parameters take up.
  double lean;    ///< The most that their mean may be anywhere, over σ.
};

Correlation correlation_of(const Series& series, const PointData& data, const Expected& expected,
                           const Remeasure& remeasure);

/// The factor on the error bars. Correlation also hides some noise from a σ that is estimated.
double widening_for(const Correlation& correlation, double count, double fitted,
                    bool sigma_is_given);

}  // namespace locusfit
