// Noise, and shapes of size 1 among strays in a box three sizes wide.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <random>

namespace locusfit {

template <int D>
using Points = std::vector<std::array<double, D>>;

template <class P>
std::vector<P> noisy(std::vector<P> points, double sigma, unsigned seed = 1) {
  std::mt19937_64 random(seed);
  std::normal_distribution<double> normal;
  for (P& point : points) {
    for (double& x : point) x += sigma * normal(random);
  }
  return points;
}

/// Each of these takes two numbers from 0 to 1 to a point on a shape.
inline auto on_arc(double degrees) {
  return [turn = degrees * std::numbers::pi / 180](double u, double) {
    return std::array{cos(turn * u), sin(turn * u)};
  };
}
inline std::array<double, 2> on_ellipse(double u, double v) {
  const auto [x, y] = on_arc(360)(u, v);
  return {x, 0.6 * y};
}
inline std::array<double, 3> on_sphere(double u, double v) {
  const auto [x, y] = on_arc(360)(u, v);
  const double z = 2 * v - 1, across = sqrt(1 - z * z);
  return {across * x, across * y, z};
}
inline std::array<double, 3> on_cylinder(double u, double v) {
  const auto [x, y] = on_arc(360)(u, v);
  return {x, y, 3 * v - 1.5};
}

template <int D>
class Clutter {
 public:
  Points<D> on(const auto& place, std::size_t count, double sigma) {
    Points<D> points(count);
    for (auto& x : points) {
      const double u = uniform_(random_), v = uniform_(random_);
      x = place(u, v);
    }
    return noisy(points, sigma, random_());
  }

  Points<D> even(std::size_t count) {
    Points<D> points(count);
    for (auto& x : points) std::ranges::generate(x, [&] { return 3 * uniform_(random_) - 1.5; });
    return points;
  }

  Points<D> mixed(Points<D> points, const Points<D>& more) {
    points.append_range(more);
    std::ranges::shuffle(points, random_);
    return points;
  }

 private:
  std::mt19937 random_{1};
  std::uniform_real_distribution<double> uniform_;
};

}  // namespace locusfit
