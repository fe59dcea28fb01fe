// A first look at the caller's points: refuses what no fit can use, and finds a rough frame.
#pragma once

#include <tuple>

#include <locusfit/framework/passes/pass.hpp>

namespace locusfit {

/// Throws std::invalid_argument unless it is positive and finite.
void check_sigma(std::optional<double> sigma);

/// Throws std::invalid_argument, or InvalidPoint for one point's weight or covariance.
PointData checked_data(const PointView& points, const Noise& noise, int dimension);

/// The frame of the box around all the points. Throws InvalidPoint for one that is not finite.
[[nodiscard]] Frame bounding_frame(const PointData& data);
inline void check_coordinates(const PointData& data) { std::ignore = bounding_frame(data); }

/// A frame from a few of the points, which nearly always does.
template <int D>
Frame rough_frame(const PointData& data) {
  constexpr int count = 8;
  const std::size_t n = data.points.size();
  Vec<Vec<double, D>, count> few;
  for (int i = 0; i < count; ++i) {
    const std::size_t index = n * (2 * i + 1) / (2 * count);
    if (!data.is_used(index)) return bounding_frame(data);
    few[i] = make_vec<D>([&](int j) { return data.points(index, j); });
  }
  const auto centre = (1.0 / count) * sum(few);
  const double deviation = sum(make_vec<count>(
      [&](int i) { return sum(make_vec<D>([&](int j) { return abs(few[i][j] - centre[j]); })); }));

  // Points that coincide still deviate from their rounded mean.
  const double rounding = 1e-13 * abs(centre[largest_entry(centre)]) + 1e-300;
  if (!(deviation > rounding && deviation < infinity)) return bounding_frame(data);
  Frame frame{.scale = deviation * (0.8 / count)};
  std::ranges::copy(centre, frame.origin.begin());
  return frame;
}

}  // namespace locusfit
