#pragma once

#include <numbers>

#include <locusfit/framework/math/jacobi.hpp>

namespace locusfit {

/// Calls `found` with a vector n along each line of the cone nᵀQn = 0 where f changes sign, to
/// about three digits. Two roots that are very close may be missed.
void for_each_root_on_cone(const Mat<double, 3>& q, const auto& f, const auto& found) {
  const auto system = eigensystem(q);
  const auto& values = system.values;
  // The cone goes round the axis whose eigenvalue has a sign of its own.
  const int axis = values[0] * values[1] > 0 ? 2 : values[0] * values[2] > 0 ? 1 : 0;
  if (!(values[axis] * values[(axis + 1) % 3] < 0)) return;
  const auto basis = make_vec<3>([&](int j) {
    return (1 / sqrt(abs(values[(axis + j) % 3]))) * system.vectors[(axis + j) % 3];
  });
  const auto line = [&](const Vec<double, 2>& turn) { return dot(join(Vec{1.0}, turn), basis); };

  constexpr int steps = 18;
  const double c = cos(2 * std::numbers::pi / steps), s = sin(2 * std::numbers::pi / steps);
  Vec turn{1.0, 0.0};
  double value = f(line(turn));
  for (int step = 0; step < steps; ++step) {
    Vec<double, 2> from = turn, to = turn = {c * turn[0] - s * turn[1], s * turn[0] + c * turn[1]};
    double at_from = value, at_to = value = f(line(turn));
    if (!(at_from * at_to < 0)) continue;
    for (int secant = 0; secant < 4 && at_from != at_to; ++secant) {
      from = std::exchange(to, normalised(to + (at_to / (at_from - at_to)) * (to - from)));
      at_from = std::exchange(at_to, f(line(to)));
    }
    found(line(to));
  }
}

}  // namespace locusfit
