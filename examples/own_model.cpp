// A model of your own needs no registration: include it and fit.
#include <iostream>

#include <locusfit/locusfit.hpp>

#include "plugin/superellipse.hpp"

int main() {
  std::vector<double> x, y;
  for (int i = 0; i < 40; ++i) {  // On |x/4|³ + |y/2|³ = 1.
    x.push_back(4 * std::cbrt(std::cos(0.16 * i) * std::abs(std::cos(0.16 * i))));
    y.push_back(2 * std::cbrt(std::sin(0.16 * i) * std::abs(std::sin(0.16 * i))));
  }
  const auto fit = locusfit::fit<Superellipse>({x, y});
  std::cout << to_string(fit.status) << ": a " << fit.parameters.a << ", b " << fit.parameters.b
            << ", n " << fit.parameters.n << '\n';
}
