// Rotation vectors: the axis times the angle.
#pragma once

#include <locusfit/framework/math/functions.hpp>

namespace locusfit {

/// Rodrigues's formula. The columns are the images of the axes.
template <class T>
Mat<T, 3> rotation_matrix(const Vec<T, 3>& r) {
  const T squared = squared_norm(r);
  // Near no rotation, the series keeps two derivatives right.
  T sinc = 1.0 - squared * (1.0 / 6 - squared / 120.0);
  T cosc = 0.5 - squared * (1.0 / 24 - squared / 720.0);
  if (squared > 1e-5) {
    const T angle = sqrt(squared);
    sinc = sin(angle) / angle;
    cosc = 2.0 * square(sin(0.5 * angle)) / squared;
  }
  const auto unit = identity<3>();
  return make_vec<3>([&](int i) {
    return (1.0 - cosc * squared) * unit[i] + sinc * cross(unit[i], r) + (cosc * r[i]) * r;
  });
}

/// Of the four rotations that take the coordinate axes to these lines, one in each row, the nearest
/// to a small one.
inline Vec<double, 3> rotation_to(const Mat<double, 3>& lines, const Vec<double, 3>& near = {}) {
  const auto wanted = transposed(rotation_matrix(near));
  Mat<double, 3> best{};
  for (const double first : {1.0, -1.0}) {
    for (const double second : {1.0, -1.0}) {
      const Mat<double, 3> axes{first * lines[0], second * lines[1],
                                (first * second) * cross(lines[0], lines[1])};
      if (inner(axes, wanted) >= inner(best, wanted)) best = axes;
    }
  }
  // The smallest of the four turns by at most 120°, so the sine tells the axis.
  const Vec twice_sine{best[1][2] - best[2][1], best[2][0] - best[0][2], best[0][1] - best[1][0]};
  const double size = norm(twice_sine);
  return (size > 0 ? atan2(size, trace(best) - 1) / size : 0) * twice_sine;
}

}  // namespace locusfit
