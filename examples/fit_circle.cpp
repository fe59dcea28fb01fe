#include <iostream>

#include <locusfit/locusfit.hpp>

int main() {
  const std::vector<Eigen::Vector2d> points{{10.02, 0.01}, {9.22, 3.85}, {7.09, 7.05},
                                            {3.81, 9.25},  {0.02, 9.98}, {-3.84, 9.26}};
  const auto fit = locusfit::fit<locusfit::Circle>(points);
  if (fit.status != locusfit::Status::ok) {
    std::cerr << fit.message << '\n';
    return 1;
  }
  std::cout << "radius " << fit.parameters.radius << " ± " << fit.std_errors.radius << '\n';
}
