// Any model's geometric fit, as one would write it in Ceres: an automatically differentiated
// residual block for each point.
#pragma once

#include <ceres/autodiff_cost_function.h>
#include <ceres/problem.h>
#include <ceres/solver.h>

#include <locusfit/locusfit.hpp>

namespace peers {

using namespace locusfit;

/// With no closed form, the foot is found by projecting onto one tangent after another.
template <Model M>
struct Distance {
  static constexpr int D = M::dimension, P = parameter_count<M>;

  template <class T>
  bool operator()(const T* p, T* residuals) const {
    if constexpr (contains<M>(List<Circle, Sphere>{})) {
      residuals[0] = norm(make_vec<D>([&](int j) { return x[j] - p[j]; })) - p[D];
    } else if constexpr (contains<M>(List<Line, Plane>{})) {
      const auto normal = make_vec<D>([&](int j) { return p[j]; });
      residuals[0] = (dot(normal, x) - p[D]) / norm(normal);
    } else if constexpr (std::derived_from<M, Axial>) {
      const auto offset = x - Vec{p[0], p[1], p[2]}, axis = normalised(Vec{p[3], p[4], p[5]});
      residuals[0] = norm(cross(offset, axis)) - p[6];
      if constexpr (equation_count<M> == 2) residuals[1] = dot(offset, axis);
    } else {
      residuals[0] = by_tangents(make_vec<P>([&](int i) { return p[i]; }));
    }
    return true;
  }

  Vec<double, D> x;

 private:
  static double value_of(double number) { return number; }
  static double value_of(const ceres::Jet<double, P>& number) { return number.a; }

  template <class T>
  T by_tangents(const Vec<T, P>& p) const {
    using Jet = ceres::Jet<double, D>;
    const auto shape = from_vec<Parameters<M>>(make_vec<P>([&](int i) { return value_of(p[i]); }));
    auto foot = x;
    for (int step = 1;; ++step) {
      const Jet value = M::equation(make_vec<D>([&](int j) { return Jet(foot[j], j); }), shape);
      const auto gradient = make_vec<D>([&](int j) { return value.v[j]; });
      const double gap = dot(gradient, x - foot);
      const auto next = x - ((value.a + gap) / squared_norm(gradient)) * gradient;
      if (squared_norm(next - foot) < 1e-16 || step == 50) {
        return (M::equation(make_vec<D>([&](int j) { return T(foot[j]); }),
                            from_vec<Parameters<M, T>>(p)) +
                gap) /
               norm(gradient);
      }
      foot = next;
    }
  }
};

/// Gives the RMS distance.
template <Model M>
double ceres_fit(const PointView& points, Values<M> start) {
  using Cost = ceres::AutoDiffCostFunction<Distance<M>, equation_count<M>, parameter_count<M>>;
  ceres::Problem problem;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const auto x = make_vec<M::dimension>([&](int j) { return points(i, j); });
    problem.AddResidualBlock(new Cost(new Distance<M>{x}), nullptr, start.data());
  }
  ceres::Solver::Options options;
  options.linear_solver_type = ceres::DENSE_NORMAL_CHOLESKY;
  options.logging_type = ceres::SILENT;
  ceres::Solver::Summary summary;
  ceres::Solve(options, &problem, &summary);
  return sqrt(2 * summary.final_cost / static_cast<double>(points.size()));
}

}  // namespace peers
