// Any estimator, on the inliers that sample consensus finds.
#pragma once

#include <locusfit/estimators/adjusted.hpp>
#include <locusfit/framework/robust/consensus.hpp>

namespace locusfit {

template <Estimator E = Adjusted>
struct Robust {
  static constexpr std::string_view name = E::name;
  static constexpr Framing framing = framing_of<E>();
  static constexpr bool honours_known = HonoursKnown<E>;

  E estimator{};
  Consensus consensus{};

  /// The framework sees `consensus`, and gives a source of the inliers alone.
  template <Model M>
    requires EstimatorFor<E, M>
  Solution<M> operator()(const Source<M>& source) const {
    return solve(estimator, source);
  }
};

template <Estimator E>
Robust(E, Consensus = {}) -> Robust<E>;

}  // namespace locusfit
