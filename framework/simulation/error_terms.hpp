// The terms of an estimator's error, σΔ₁ + σ²Δ₂ + σ³Δ₃ + …, measured by paired noise.
#pragma once

#include <locusfit/framework/simulation/design.hpp>

namespace locusfit {

/// Of one parameter. Each error is the figure's own sampling error.
struct ErrorTerms {
  double bias, bias_error;            ///< The bias over σ²: E Δ₂.
  double variance2, variance2_error;  ///< The variance's term in σ²: E Δ₁².
  double variance4, variance4_error;  ///< Its term in σ⁴: var Δ₂ + 2 E Δ₁Δ₃.
  std::uint64_t failed;               ///< Trials left out, because one of their fits was not ok.
};

/// Fits each trial's noise at ±σ and ±2σ, which separates the terms exactly. The plan's σ is only
/// that step: about 10⁻³ of the shape's size keeps both rounding and the higher terms small.
std::vector<ErrorTerms> measure_error_terms(const Design& design, const Trial& estimator,
                                            const Plan& plan);

}  // namespace locusfit
