#include <ceres/tiny_solver.h>

#include <locusfit/framework/solver.hpp>

namespace locusfit {
namespace {

struct Function {
  using Scalar = double;
  enum { NUM_PARAMETERS = Eigen::Dynamic, NUM_RESIDUALS = Eigen::Dynamic };

  int NumParameters() const { return size; }
  int NumResiduals() const { return size + 1; }
  bool operator()(const double* z, double* residuals, double* jacobian) const {
    problem(z, residuals, jacobian);
    return true;
  }

  int size;
  SmallProblem problem;
};

}  // namespace

void levenberg_marquardt(int size, int iterations, SmallProblem problem) {
  ceres::TinySolver<Function> solver;
  solver.options.max_num_iterations = iterations + 1;
  // Its own tolerances are absolute, and would stop it early on small residuals.
  solver.options.gradient_tolerance = 0;
  solver.options.function_tolerance = 0;
  solver.options.parameter_tolerance = 1e-9;
  solver.options.cost_threshold = 1e-300;
  Eigen::VectorXd z = Eigen::VectorXd::Zero(size);
  solver.Solve(Function{size, problem}, &z);
}

}  // namespace locusfit
