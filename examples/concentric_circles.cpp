// Two circles with one centre, as one Ceres problem.
#include <iostream>

#include <ceres/problem.h>
#include <ceres/solver.h>

#include <locusfit/framework/cost_function.hpp>
#include <locusfit/locusfit.hpp>

int main() {
  using locusfit::Circle;
  // A washer: most of its rim, but only a short arc of its bore.
  std::vector<std::array<double, 2>> rim, bore;
  for (int i = 0; i < 30; ++i) {
    const double error = i % 2 == 0 ? 0.01 : -0.01;
    rim.push_back({3 + (8 + error) * std::cos(0.2 * i), 1 + (8 + error) * std::sin(0.2 * i)});
    bore.push_back({3 + (5 + error) * std::cos(0.02 * i), 1 + (5 + error) * std::sin(0.02 * i)});
  }

  const auto start = locusfit::estimate<Circle>(rim).parameters;
  double centre[] = {start.cx, start.cy}, outer = start.radius;
  double inner = locusfit::estimate<Circle>(bore).parameters.radius;

  using Distance = locusfit::DistanceCost<Circle, 2, 1>;
  ceres::Problem problem;
  for (const auto& point : rim)
    problem.AddResidualBlock(new Distance(point), nullptr, centre, &outer);
  for (const auto& point : bore)
    problem.AddResidualBlock(new Distance(point), nullptr, centre, &inner);
  ceres::Solver::Summary summary;
  ceres::Solve({}, &problem, &summary);

  std::cout.precision(3);
  std::cout << "centre " << centre[0] << ' ' << centre[1] << ", radii " << inner << ' ' << outer
            << '\n';
  return summary.termination_type == ceres::CONVERGENCE ? 0 : 1;
}
