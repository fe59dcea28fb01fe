#include "studies/bezier/bezier.hpp"

#include <numbers>

namespace locusfit::studies {
namespace {

std::vector<Position> random_points(int count, int dimension, Random& random) {
  std::vector<Position> points(count);
  for (Position& point : points) {
    const auto coordinates = std::span(point).first(dimension);
    random.uniform(coordinates);
    for (double& x : coordinates) x = 2 * x - 1;
  }
  return points;
}

}  // namespace

BezierCurve BezierCurve::random(int dimension, int degree, Random& random) {
  return {random_points(degree + 1, dimension, random)};
}

Position BezierCurve::at(double t) const {
  auto p = controls;
  for (; p.size() > 1; p.pop_back()) {
    for (std::size_t i = 0; i + 1 < p.size(); ++i) p[i] = (1 - t) * p[i] + t * p[i + 1];
  }
  return p[0];
}

std::vector<Position> BezierCurve::sample(int count) const {
  std::vector<Position> points(count);
  for (int i = 0; i < count; ++i) points[i] = at((i + 0.5) / count);
  return points;
}

BezierTriangle BezierTriangle::random(int degree, Random& random) {
  BezierTriangle patch;
  for (int i = 0; i <= degree; ++i) patch.controls.push_back(random_points(i + 1, 3, random));
  return patch;
}

Position BezierTriangle::at(double u, double v, double w) const {
  auto p = controls;
  for (; p.size() > 1; p.pop_back()) {
    for (std::size_t i = 0; i + 1 < p.size(); ++i) {
      for (std::size_t j = 0; j <= i; ++j) {
        p[i][j] = u * p[i][j] + v * p[i + 1][j] + w * p[i + 1][j + 1];
      }
    }
  }
  return p[0][0];
}

std::vector<Position> BezierTriangle::sample(int count) const {
  std::vector<Position> points(count);
  for (int i = 0; i < count; ++i) {  // The golden ratio's lattice, mapped with equal areas.
    const double down = sqrt((i + 0.5) / count), across = fmod(0.5 + i * std::numbers::phi, 1.0);
    points[i] = at(1 - down, down * (1 - across), down * across);
  }
  return points;
}

}  // namespace locusfit::studies
