// Fits points that arrive in chunks, then picks a circle of known radius out of clutter.
#include <iostream>

#include <locusfit/locusfit.hpp>

int main() {
  using namespace locusfit;
  std::vector<std::array<double, 2>> chunk(100);
  Accumulator<Circle> stream;
  for (int turn = 0; turn < 50; ++turn) {
    for (int i = 0; i < 100; ++i) {
      const double angle = turn + 0.01 * i;
      chunk[i] = {1e6 + 5 * std::cos(angle), 2e6 + 5 * std::sin(angle)};
    }
    stream.add(chunk);
  }
  std::cout << stream.size() << " points, radius " << stream.fit().parameters.radius << '\n';

  for (int i = 0; i < 100; i += 4) chunk[i][0] += 1 + i % 7;
  const auto circle = fit<Circle>(chunk, Robust{}, {}, {.fixed = {{"radius", 5}}});
  std::cout << circle.n_inliers << " inliers\n";
}
