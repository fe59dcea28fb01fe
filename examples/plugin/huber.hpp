#pragma once

#include <locusfit/estimators/geometric.hpp>

/// The orthogonal distances' normal equations, with those beyond `limit` weighted down.
template <locusfit::Model M>
struct HuberPass {
  static constexpr int dimension = M::dimension, size = locusfit::Residuals<M>::size;

  locusfit::Projector<M> shape;
  double limit;

  template <class T, int D, class Metric>
  void operator()(const locusfit::Lanes<T, D, Metric>& lanes, auto& sums) const {
    const auto foot = shape.foot(lanes.x, lanes.metric);
    const T distance = lanes.root_weight * norm(foot.distances);
    const T excess = max(distance - limit, T(0.0));
    const T root_weight = lanes.root_weight * sqrt(limit / (limit + excess));
    locusfit::Residuals<M>::add(sums,
                                (root_weight * foot.to_distance) * shape.sensitivity(foot.point),
                                root_weight * foot.distances);
    sums.back() += limit * excess;  // Makes the cost Huber's: 2·limit·d − limit² beyond the limit.
  }
};

/// Huber's loss, which limits the pull of a few stray points.
struct Huber {
  static constexpr std::string_view name = "huber",
                                    description =
                                        "Orthogonal distances, with far points weighted down";
  template <class M>
  using Passes = locusfit::List<HuberPass<M>>;

  double threshold = 2.5;  ///< In units of the geometric fit's σ.

  template <locusfit::Model M>
    requires(locusfit::freedom<M> < 10)
  locusfit::Solution<M> operator()(const locusfit::Source<M>& source) const {
    using namespace locusfit;
    if (!(threshold > 0)) throw std::invalid_argument("the threshold must be positive");
    Solution<M> plain = solve(Geometric{}, source);
    if (!plain.verdict.ok() || !(cost_of(plain) > 0) || source.dof() < 1) return plain;

    const double limit = threshold * sqrt(cost_of(plain) / source.dof());
    const auto objective = [&](const PointData& data, const Working<M>& w) {
      return Residuals<M>::from(run(HuberPass<M>{Projector<M>(w), limit}, data));
    };
    Solution<M> solution = Descent<M>::from(plain.w, objective, source.data(), 200);
    solution.residuals.reset();  // They are Huber's; the framework will measure the plain ones.
    return solution;
  }
};

BOOST_HANA_ADAPT_STRUCT(Huber, threshold);
