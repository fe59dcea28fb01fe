// For a shape that is part of a larger problem. Including this needs Ceres::ceres.
#pragma once

#include <ceres/sized_cost_function.h>

#include <locusfit/framework/projection/project.hpp>

namespace locusfit {

/// One point's orthogonal distance from a shape, times the root of its weight.
///
/// The model's parameters, in order, are split into blocks of the given sizes, so that shapes can
/// share some: `DistanceCost<Circle, 2, 1>` takes a centre and a radius.
template <Model M, int... block_sizes>
class DistanceCost : public ceres::SizedCostFunction<equation_count<M>, block_sizes...> {
  static_assert((block_sizes + ... + 0) == parameter_count<M>,
                "the blocks must hold each parameter");
  static constexpr int E = equation_count<M>;

 public:
  explicit DistanceCost(const std::array<double, M::dimension>& point, double weight = 1)
      : point_{point}, root_weight_(sqrt(weight)) {}

  bool Evaluate(double const* const* blocks, double* residuals, double** jacobians) const override {
    Values<M> values;
    for_each_parameter([&](int i, int block, int at) { values[i] = blocks[block][at]; });
    const Frame frame = own_frame<M>(values, {});
    const auto w = working_in<M>(frame, autodiff::variables<1>(values));
    const Projector<M> shape(make_vec<working_size<M>>([&](int k) { return w[k].value; }));
    const auto foot = shape.foot(
        make_vec<M::dimension>([&](int j) { return (point_[j] - frame.origin[j]) / frame.scale; }),
        Isotropic{});

    const double unit = root_weight_ * frame.scale;
    const auto slopes = (unit * foot.to_distance) * shape.sensitivity(foot.point) *
                        make_vec<working_size<M>>([&](int k) { return w[k].slope; });
    for (int e = 0; e < E; ++e) {
      residuals[e] = unit * foot.distances[e];
      for_each_parameter([&](int i, int block, int at) {
        if (jacobians == nullptr || jacobians[block] == nullptr) return;
        jacobians[block][e * sizes[block] + at] = slopes[e][i];
      });
    }
    return is_shape<M>(shape.w) && is_finite(foot.distances);
  }

 private:
  static constexpr std::array sizes{block_sizes...};

  static void for_each_parameter(const auto& f) {
    for (int i = 0, block = 0; block < std::ssize(sizes); ++block) {
      for (int at = 0; at < sizes[block]; ++at) f(i++, block, at);
    }
  }

  Point<M> point_;
  double root_weight_;
};

}  // namespace locusfit
