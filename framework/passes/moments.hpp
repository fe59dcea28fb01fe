#pragma once

#include <locusfit/framework/locus.hpp>
#include <locusfit/framework/passes/pass.hpp>
#include <locusfit/framework/projection/foot.hpp>

namespace locusfit {

/// Σ w ξξᵀ, for the model's embedding or another.
template <Model M, class Basis = M>
struct MomentPass {
  using Xi = Embedding<Basis>;
  static constexpr int dimension = M::dimension, size = triangle(Xi::size);
  static constexpr bool light = true;

  void operator()(const auto& lanes, auto& sums) const {
    add_outer(sums, lanes.root_weight * Xi::at(lanes.x));
  }
};

template <Model M>
using SpreadPass = MomentPass<M, Affine<M::dimension>>;

/// Weights for the algebraic fits: a point's own, or with a shape to go by, 1/(PₓᵀΣPₓ).
template <Model M>
struct Reweighting {
  enum class At { nowhere, point, foot };

  Locus<M> shape{};
  At at = At::nowhere;

  /// The factor on the point's own weight.
  template <class T, int D, class Metric>
  T operator()(const Lanes<T, D, Metric>& lanes) const {
    if (at == At::nowhere) return T(1.0);
    const auto x = at == At::foot ? sampson_foot(shape, lanes.x, lanes.metric).point : lanes.x;
    const auto gradient = shape.linearise(x).gradients[0];
    // No point may take all the weight: at a singularity, or where its errors run along the shape.
    const T floor = max(1e-3 * squared_norm(gradient), T(1e-6 * squared_norm(shape.w)));
    return 1.0 / max(squared_norm(lanes.metric.whiten(gradient)), floor);
  }
};

/// Σ w Σⱼₖ ξξᵀ, for one entry of the points' covariances Σ; or Σ w ξξᵀ, for no entry.
template <Model M>
struct NoiseMomentPass {
  static constexpr int dimension = M::dimension, size = triangle(working_size<M>);

  Reweighting<M> reweighting;
  int j = -1, k = -1;

  template <class T, int D, class Metric>
  void operator()(const Lanes<T, D, Metric>& lanes, auto& sums) const {
    // A point's covariance is its metric's over its weight, so the weight cancels.
    const T weight =
        j < 0 ? square(lanes.root_weight)
              : select(lanes.root_weight > 0.0, T(lanes.metric.covariance(j, k)), T(0.0));
    const auto xi = Embedding<M>::at(lanes.x);
    const auto weighted = (weight * reweighting(lanes)) * xi;
    add_triangle<working_size<M>>(sums, [&](int a, int b) { return weighted[a] * xi[b]; });
  }
};

}  // namespace locusfit
