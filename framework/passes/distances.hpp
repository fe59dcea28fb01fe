#pragma once

#include <locusfit/framework/passes/run.hpp>
#include <locusfit/framework/projection/projector.hpp>

namespace locusfit {

/// A least-squares problem about one working vector, with residuals d and their derivatives J.
template <int N>
struct NormalEquations {
  Mat<double, N> matrix;    ///< Σ J Jᵀ
  Vec<double, N> gradient;  ///< Σ J d
  double cost;              ///< Σ d²

  static constexpr int size = triangle(N + 1);

  /// In a pass: adds one row for each equation.
  template <class T, int E>
  static void add(auto& sums, const Mat<T, E, N>& jacobian, const Vec<T, E>& residuals) {
    for (int e = 0; e < E; ++e) {
      Vec<T, N + 1> row;
#pragma GCC unroll 10
      for (int k = 0; k < N; ++k) row[k] = jacobian[e][k];
      row[N] = residuals[e];
      add_outer(sums, row);
    }
  }

  static NormalEquations from(const auto& sums) {
    return {from_triangle<N>(sums), make_vec<N>([&](int k) { return sums[triangle(N) + k]; }),
            sums[size - 1]};
  }
};

template <class M>
using Residuals = NormalEquations<working_size<M>>;

/// The normal equations of the orthogonal distances.
template <Model M>
struct DistancePass {
  static constexpr int dimension = M::dimension, size = Residuals<M>::size;
  static constexpr bool light = ClosedFormFoot<M>;

  Projector<M> shape;

  /// The foot, with its distances weighted.
  auto prepare(const auto& lanes) const {
    auto foot = shape.foot(lanes.x, lanes.metric);
    foot.distances = lanes.root_weight * foot.distances;
    foot.to_distance = lanes.root_weight * foot.to_distance;
    return foot;
  }

  /// The foot slides as w changes, but to first order that leaves the distance alone.
  void operator()(const auto& foot, auto& sums) const {
    Residuals<M>::add(sums, foot.to_distance * shape.sensitivity(foot.point), foot.distances);
  }
};

template <Model M>
Residuals<M> orthogonal_residuals(const PointData& data, const Working<M>& w) {
  return Residuals<M>::from(run(DistancePass<M>{Projector<M>(w)}, data));
}

/// The distances' normal equations, and the two sums of an algebraic fit's sandwich covariance.
/// Such a fit minimises Σ G²d², so the bread is Σ G² J Jᵀ and the filling Σ G⁴ J Jᵀ.
template <Model M>
struct SandwichPass {
  static constexpr int N = working_size<M>;
  static constexpr int bread = Residuals<M>::size, filling = bread + triangle(N);
  static constexpr int dimension = M::dimension, size = filling + triangle(N);

  DistancePass<M> distances;

  template <class T>
  struct Prepared {
    Foot<T, dimension> foot;
    T root_weight, gradient_norm;
  };

  template <class T, class Metric>
  Prepared<T> prepare(const Lanes<T, dimension, Metric>& lanes) const {
    const auto foot = distances.prepare(lanes);
    const auto gradient = distances.shape.linearise(foot.point).gradients[0];
    return {foot, lanes.root_weight, norm(lanes.metric.whiten(gradient))};
  }

  template <class T>
  void operator()(const Prepared<T>& point, auto& sums) const {
    distances(point.foot, sums);
    const auto xi = point.root_weight * distances.shape.sensitivity(point.foot.point)[0];
    add_outer(sums, xi, bread);
    add_outer(sums, point.gradient_norm * xi, filling);
  }
};

}  // namespace locusfit
