#include <ceres/autodiff_cost_function.h>
#include <ceres/problem.h>
#include <ceres/solver.h>

#include "peers.hpp"

namespace peers {
namespace {

struct Distance {
  template <class T>
  bool operator()(const T* circle, T* residual) const {
    const T dx = x - circle[0], dy = y - circle[1];
    *residual = sqrt(dx * dx + dy * dy) - circle[2];
    return true;
  }

  double x, y;
};

}  // namespace

textbook::Circle ceres_circle(textbook::Points points) {
  const textbook::Circle start = textbook_taubin(points);
  double circle[] = {start.cx, start.cy, start.radius};
  ceres::Problem problem;
  for (std::size_t i = 0; i < points.n; ++i) {
    problem.AddResidualBlock(
        new ceres::AutoDiffCostFunction<Distance, 1, 3>(new Distance{points.x[i], points.y[i]}),
        nullptr, circle);
  }
  ceres::Solver::Options options;
  options.linear_solver_type = ceres::DENSE_NORMAL_CHOLESKY;
  options.logging_type = ceres::SILENT;
  ceres::Solver::Summary summary;
  ceres::Solve(options, &problem, &summary);
  return {circle[0], circle[1], circle[2],
          std::sqrt(2 * summary.final_cost / static_cast<double>(points.n))};
}

}  // namespace peers
