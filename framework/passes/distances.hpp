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

/// The weighted orthogonal distances of a batch of points, and their derivatives by w.
template <Model M, class T>
struct Distances {
  Foot<T, M::dimension, equation_count<M>> foot;
  Vec<T, equation_count<M>> residuals;
  Mat<T, equation_count<M>, working_size<M>> jacobian;
};

template <Model M, class T, int D, class Metric>
Distances<M, T> distances(const Projector<M>& shape, const Lanes<T, D, Metric>& lanes) {
  const auto foot = shape.foot(lanes.x, lanes.metric);
  // The foot slides as w changes, but to first order that leaves the distance alone.
  return {foot, lanes.root_weight * foot.distances,
          (lanes.root_weight * foot.to_distance) * shape.sensitivity(foot.point)};
}

/// The normal equations of the orthogonal distances.
template <Model M>
struct DistancePass {
  static constexpr int dimension = M::dimension, size = Residuals<M>::size;

  Projector<M> shape;

  void operator()(const auto& lanes, auto& sums) const {
    const auto rows = distances(shape, lanes);
    Residuals<M>::add(sums, rows.jacobian, rows.residuals);
  }
};

template <Model M>
Residuals<M> orthogonal_residuals(const PointData& data, const Working<M>& w) {
  return Residuals<M>::from(run(DistancePass<M>{Projector<M>(w)}, data));
}

/// The distances' normal equations, and the two sums of an algebraic fit's sandwich covariance. Such a fit minimises
/// Σ G²d², so the bread is Σ G² J Jᵀ and the filling Σ G⁴ J Jᵀ.
template <Model M>
struct SandwichPass {
  static constexpr int N = working_size<M>;
  static constexpr int bread = Residuals<M>::size, filling = bread + triangle(N);
  static constexpr int dimension = M::dimension, size = filling + triangle(N);

  Projector<M> shape;

  void operator()(const auto& lanes, auto& sums) const {
    const auto rows = distances(shape, lanes);
    Residuals<M>::add(sums, rows.jacobian, rows.residuals);
    const auto xi = lanes.root_weight * shape.sensitivity(rows.foot.point)[0];
    const auto gradient = lanes.metric.whiten(shape.linearise(rows.foot.point).gradients[0]);
    add_outer(sums, xi, bread);
    add_outer(sums, norm(gradient) * xi, filling);
  }
};

}  // namespace locusfit
