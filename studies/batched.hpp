#pragma once

#include <span>
#include <vector>

#include <locusfit/framework/function_ref.hpp>
#include <locusfit/framework/math/vec.hpp>

#include "studies/claim.hpp"

namespace locusfit::studies {

inline constexpr int batch_count = 20;

/// A statistic of a whole sample, and then of each of its batches. Their scatter gives its sampling
/// error, and that of anything worked out from it, even where two statistics share their noise.
using Batched = Vec<double, 1 + batch_count>;

/// Independent groups of values, such as the points of one shape. NaN stands for a failure.
using Groups = std::vector<std::vector<double>>;

/// The statistic of `f(value)`, leaving out NaN.
Batched mean_of(const Groups& groups, FunctionRef<double(double)> f);
Batched median_of(const Groups& groups, FunctionRef<double(double)> f);
std::size_t count_of(const Groups& groups, FunctionRef<bool(double)> f);

inline constexpr auto itself = [](double x) { return x; };
inline constexpr auto magnitude = [](double x) { return std::abs(x); };
inline constexpr auto failed = [](double x) { return std::isnan(x); };

Batched rms_of(const Groups& groups);
Batched ratio(const Batched& a, const Batched& b);
/// The least-squares slope of log |y| against log x. NaN for fewer than two points.
Batched log_slope(std::span<const double> x, std::span<const Batched> y);

Measured measured(const Batched& statistic);

}  // namespace locusfit::studies
