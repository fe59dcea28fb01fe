// The higher terms of the radius's error: measured, published and corrected.
#pragma once

#include "studies/batched.hpp"
#include "studies/circle/arcs.hpp"

namespace locusfit::studies {

struct Prediction {
  double bias = missing;       ///< Over σ².
  double variance4 = missing;  ///< The variance's term in σ⁴.
};

/// Both are NaN for an estimator that the paper does not analyse.
struct Theory {
  Prediction published, corrected;
};

Theory theory_of(std::string_view estimator, const Design& circle);

struct Terms {
  Arc arc;
  std::string estimator;
  Theory theory;
  Batched bias{}, variance4{};
  std::uint64_t failed = 0;

  Batched squared_bias() const {
    return make_vec<1 + batch_count>([&](int i) { return bias[0] * (2 * bias[i] - bias[0]); });
  }
  /// The mean squared error's term in σ⁴.
  Batched total() const { return variance4 + squared_bias(); }
};

std::vector<Claim> term_claims(const std::vector<Terms>& all, const ArcPlan& plan);

}  // namespace locusfit::studies
