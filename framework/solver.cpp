#include <ceres/tiny_solver.h>

#include <locusfit/framework/math/ldlt.hpp>
#include <locusfit/framework/solver.hpp>

namespace locusfit {
namespace {

template <int N>
struct Function {
  using Scalar = double;
  enum { NUM_PARAMETERS = N, NUM_RESIDUALS = N == Eigen::Dynamic ? N : N + 1 };

  int NumParameters() const { return size; }
  int NumResiduals() const { return size + 1; }
  bool operator()(const double* z, double* residuals, double* jacobian) const {
    problem(z, residuals, jacobian);
    return true;
  }

  int size;
  SmallProblem problem;
};

/// At these sizes, pivoting would take most of the solver's time, and the damping makes it needless.
template <int N>
struct SmallSolver {
  void compute(const Eigen::Matrix<double, N, N>& m) {
    matrix = make_mat<N>([&](int i, int j) { return m(i, j); });
  }
  Eigen::Vector<double, N> solve(const Eigen::Vector<double, N>& b) const {
    const auto x = Ldlt<double, N>(matrix).solve(make_vec<N>([&](int i) { return b[i]; }));
    return Eigen::Vector<double, N>(x.data());
  }

  Mat<double, N> matrix;
};

template <int N, class LinearSolver = SmallSolver<N>>
void solve(int size, int iterations, SmallProblem problem) {
  ceres::TinySolver<Function<N>, LinearSolver> solver;
  solver.options.max_num_iterations = iterations + 1;
  solver.options.initial_trust_region_radius = 1e8;  // Starts are good: try Gauss–Newton first.
  // Its own tolerances are absolute, and would stop it early on small residuals.
  solver.options.gradient_tolerance = 0;
  solver.options.function_tolerance = 0;
  solver.options.parameter_tolerance = 1e-9;
  solver.options.cost_threshold = 1e-300;
  Eigen::Vector<double, N> z = Eigen::Vector<double, N>::Zero(size);
  solver.Solve(Function<N>{size, problem}, &z);
}

}  // namespace

void levenberg_marquardt(int size, int iterations, SmallProblem problem) {
  switch (size) {
    case 3:
      return solve<3>(size, iterations, problem);
    case 4:
      return solve<4>(size, iterations, problem);
    case 5:
      return solve<5>(size, iterations, problem);
    default:
      return solve<Eigen::Dynamic, Eigen::LDLT<Eigen::MatrixXd>>(size, iterations, problem);
  }
}

}  // namespace locusfit
