// Minimises Σ P²/‖Pₓ‖², the first-order approximation to the orthogonal distances.
#pragma once

#include <locusfit/framework/minimise.hpp>

namespace locusfit {

/// The approximation fails where the gradient could vanish within a point's noise. Such points lose
/// weight, judged at an earlier fit so that the solver can't gain by moving a singularity onto
/// them.
template <Model M>
struct Discount {
  Locus<M> shape{};
  double sigma = 0;  ///< 0 for no discount.

  /// The factor on a point's residual: min(1, ‖Pₓ‖ / 2σ‖Pₓₓ‖).
  template <class T, int D, class Metric>
  T operator()(const Lanes<T, D, Metric>& lanes) const {
    T factor(1.0);
    if (sigma == 0) return factor;
    const auto p = shape.expand(lanes.x);
    for (int e = 0; e < equation_count<M>; ++e) {
      const auto hessian = lanes.metric.whiten_hessian(p.hessians[e]);
      const T reach = 2 * sigma * sqrt(inner(hessian, hessian)) + 1e-300;
      factor = min(factor, lanes.root_weight * norm(lanes.metric.whiten(p.gradients[e])) / reach);
    }
    return factor;
  }
};

/// The normal equations of the Sampson distances, and then how many points were discounted.
template <Model M>
struct SampsonPass {
  static constexpr int dimension = M::dimension, size = Residuals<M>::size + 1;

  Locus<M> shape;
  Discount<M> discount;

  template <class T, int D, class Metric>
  void operator()(const Lanes<T, D, Metric>& lanes, auto& sums) const {
    auto foot = sampson_foot(shape, lanes.x, lanes.metric);
    // Where the gradient vanishes the correction is 0, but the point must not cost nothing.
    foot.distances[0] +=
        select(foot.to_distance[0][0] == 0.0, 1e3 * shape.linearise(lanes.x).values[0], T(0.0));
    // The second term is the gradient's own change with w.
    const auto slopes =
        shape.sensitivity(lanes.x) + shape.sensitivity_slope(lanes.x, foot.point - lanes.x);
    const T factor = discount(lanes), root_weight = factor * lanes.root_weight;
    Residuals<M>::add(sums, (root_weight * foot.to_distance) * slopes,
                      root_weight * foot.distances);
    sums.back() += select(root_weight < lanes.root_weight, T(1.0), T(0.0));
  }
};

struct Sampson {
  static constexpr std::string_view name = "sampson",
                                    description = "Least squares of the first-order distances";
  static constexpr bool honours_known = true;
  template <class M>
  using Passes = List<SampsonPass<M>>;

  int max_iterations = 200;
  bool discount = true;  ///< Gives less weight to points near a singularity.

  template <Model M>
  Solution<M> operator()(const Source<M>& source) const {
    Discount<M> weights;
    const auto residuals = [&](const PointData& data, const Working<M>& w) {
      return Residuals<M>::from(run(SampsonPass<M>{{w}, weights}, data));
    };
    Solution<M> solution = minimise<M>(source, residuals, max_iterations);

    if (discount && solution.residuals && source.dof() > 0) {
      weights = {{solution.w}, source.sigma().value_or(sqrt(cost_of(solution) / source.dof()))};
      if (const double count = source.run(SampsonPass<M>{{solution.w}, weights}).back();
          count > 0) {
        const int iterations = solution.iterations;
        solution = minimise<M>(source, residuals, max_iterations);
        solution.iterations += iterations;
        solution.discounted = static_cast<std::size_t>(count);
      }
    }
    solution.residuals.reset();  // The error bars want the true distances.
    return solution;
  }
};

}  // namespace locusfit

BOOST_HANA_ADAPT_STRUCT(locusfit::Sampson, max_iterations, discount);
