// Al-Sharadqah's Theorems 3.2 and 3.3, on the errors of the algebraic circle fits, as printed.
#pragma once

#include <locusfit/framework/simulation/design.hpp>

namespace locusfit::studies {

enum class AlgebraicFit { pratt, taubin, hyper, hyperls };

/// Of the radius.
struct AlgebraicTerms {
  double bias;       ///< Over σ².
  double variance4;  ///< The variance's term in σ⁴.
  /// What variance4 lacks, because (2.24) takes the map from coefficients to radius to be linear.
  double map_variance4;
};

AlgebraicTerms algebraic_theorems(AlgebraicFit fit, const Design& circle);

}  // namespace locusfit::studies
