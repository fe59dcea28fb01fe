#pragma once

#include <locusfit/framework/passes/distances.hpp>

namespace locusfit {

/// Σ J k and Σ J q, of which the orthogonal-distance fit's bias is −(σ²/2) C Σ J (k + q).
///
/// With n the normals, for each equation:
///   k = tr Pₓₓ − Σ nᵀPₓₓn
///   q = tr(P_ww C) − 2 Σ JᵀC P_wx n + Σ Σ (nᵀPₓₓn′) JᵀC J′
template <Model M>
struct BiasPass {
  static constexpr int D = M::dimension, E = equation_count<M>, F = freedom<M>;
  static constexpr int dimension = D, size = 2 * F;
  static constexpr bool light = ClosedFormFoot<M>;

  Projector<M> shape;
  /// C = rootᵀ root. The sums are of root·J, for k and then for q.
  Mat<double, F, working_size<M>> root;

  template <class T, class Metric>
  struct Prepared {
    Lanes<T, D, Metric> lanes;
    Foot<T, D, E> foot;
  };
  template <class T, class Metric>
  Prepared<T, Metric> prepare(const Lanes<T, D, Metric>& lanes) const {
    return {lanes, shape.foot(lanes.x, lanes.metric)};
  }

  template <class T, class Metric>
  void operator()(const Prepared<T, Metric>& prepared, auto& sums) const {
    const auto& lanes = prepared.lanes;
    const auto& foot = prepared.foot;
    const auto& to_distance = foot.to_distance;
    const auto p = shape.expand(foot.point);
    const auto rows =
        to_distance * make_vec<E>([&](int e) { return lanes.metric.whiten(p.gradients[e]); });
    const auto jacobian = to_distance * shape.sensitivity(foot.point);
    const auto leverage = make_vec<E>([&](int e) { return root * jacobian[e]; });

    Vec<T, E> k, q = shape.bending(foot.point, root);
    const auto spread =
        make_symmetric<E>([&](int e, int f) { return dot(leverage[e], leverage[f]); });
    for (int e = 0; e < E; ++e) {
      const auto hessian = lanes.metric.whiten_hessian(p.hessians[e]);
      const auto across = congruence(rows, hessian);
      k[e] = trace(hessian) - trace(across);
      q[e] += inner(across, spread);
    }
    for (int f = 0; f < E; ++f) {
      const auto slopes = shape.sensitivity_slope(foot.point, lanes.metric.colour(rows[f]));
      q = q - 2.0 * (slopes * dot(leverage[f], root));
    }

    // k is in proportion to the point's variance, which cancels its weight.
    const T used = select(lanes.root_weight > 0.0, T(1.0), T(0.0));
    const auto curvature_part = dot(used * (to_distance * k), leverage);
    const auto parameter_part = dot(square(lanes.root_weight) * (to_distance * q), leverage);
    for (int i = 0; i < F; ++i) {
      sums[i] += curvature_part[i];
      sums[F + i] += parameter_part[i];
    }
  }
};

}  // namespace locusfit
