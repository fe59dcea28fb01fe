// Hyper, less the terms that bias the coefficients at order σ²/n.
#pragma once

#include <locusfit/framework/estimator.hpp>

namespace locusfit {

/// Σ w² { tr(M⁻V) ξξᵀ + (ξᵀM⁻ξ) V + V M⁻ξξᵀ + ξξᵀM⁻V }, where V = Σ ttᵀ over ξ's whitened slopes.
template <Model M>
struct LeveragePass {
  static constexpr int dimension = M::dimension, W = working_size<M>, size = triangle(W);

  Reweighting<M> reweighting;
  WorkingMatrix<M> pseudo_inverse;

  template <class T, int D, class Metric>
  void operator()(const Lanes<T, D, Metric>& lanes, auto& sums) const {
    // V is in proportion to the point's variance, which cancels one of its two weights.
    const T weight = square(lanes.root_weight * reweighting(lanes));
    const auto xi = Embedding<M>::at(lanes.x);
    const auto image = weight * (pseudo_inverse * xi);
    const T leverage = dot(xi, image);
    Vec<T, W> partner{};
    Mat<T, D, W> slopes, scaled;
#pragma GCC unroll 1
    for (int j = 0; j < D; ++j) {
      const auto axis = make_vec<D>([&](int k) { return T(j == k ? 1.0 : 0.0); });
      const auto& t = slopes[j] = Embedding<M>::slope(xi, lanes.metric.colour(axis));
      partner = partner + dot(t, image) * t + (0.5 * weight * dot(t, pseudo_inverse * t)) * xi;
      scaled[j] = leverage * t;
    }
    add_triangle<W>(sums, [&](int a, int b) {
      T term = partner[a] * xi[b] + xi[a] * partner[b];
      for (int j = 0; j < D; ++j) term += scaled[j][a] * slopes[j][b];
      return term;
    });
  }
};

/// The inverse of a symmetric matrix without its smallest eigenvalue.
template <int N>
Mat<double, N> truncated_inverse(const Mat<double, N>& m) {
  const auto u = normalised(nearest_solution(m, identity<N>()));
  const auto lift = outer(u, u);
  return factor_semidefinite(m + lift).solve(identity<N>()) - (1 / (1 + dot(u, m * u))) * lift;
}

/// HyperLS's N. `moments` is M under the same weights, and `inverse` M⁻.
template <Embedded M>
WorkingMatrix<M> hyperls_constraint(const Source<M>& source, const WorkingMatrix<M>& moments,
                                    const WorkingMatrix<M>& inverse,
                                    const Reweighting<M>& reweighting = {}) {
  const auto sums = source.run(LeveragePass<M>{reweighting, inverse});
  return noise_constraint<M, Constraint::hyper>(source.data(), moments, reweighting) -
         (1 / square(source.count())) * from_triangle<working_size<M>>(sums);
}

struct HyperLS {
  static constexpr std::string_view name = "hyperls",
                                    description =
                                        "Algebraic, with no second-order bias in the coefficients";
  template <class M>
  using Passes = List<LeveragePass<M>>;

  template <Embedded M>
  static WorkingMatrix<M> constraint(const Source<M>& source) {
    // With exactly enough points the correction cancels uᵀNu, and any N gives the shape through
    // them.
    if (source.dof() < 1) return source.gradient_moments();
    return hyperls_constraint(source, source.moments(), truncated_inverse(source.moments()));
  }

  /// N is indefinite, and the wanted λ is the one nearest zero, of either sign.
  template <Embedded M>
  Solution<M> operator()(const Source<M>& source) const {
    return {.w = nearest_solution(source.moments(), constraint(source)), .algebraic = true};
  }
};

}  // namespace locusfit
