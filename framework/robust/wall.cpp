#include <locusfit/framework/math/jacobi.hpp>
#include <locusfit/framework/robust/wall.hpp>

namespace locusfit {
namespace {

using Point3 = Vec<double, 3>;

Point3 in_space(const PointData& data, std::size_t i) {
  return data.points.dimension() == 2 ? join(data.point<2>(i), Vec{0.0}) : data.point<3>(i);
}

Wall least_squares(std::span<const Point3> points, int dimension) {
  Point3 mean{};
  for (const Point3& x : points) mean = mean + (1 / static_cast<double>(points.size())) * x;
  Mat<double, 3> scatter{};
  for (const Point3& x : points) scatter = scatter + outer(x - mean, x - mean);
  if (dimension == 2) scatter[2][2] = 2 * trace(scatter);
  const auto [variances, axes] = eigensystem(scatter);
  return {mean, axes[std::ranges::min_element(variances) - variances.begin()]};
}

}  // namespace

double Wall::distance(const PointData& data, std::size_t i) const {
  return abs(dot(in_space(data, i) - point, normal));
}

std::optional<Wall> wall_among(const PointData& inliers, std::span<const double> distances,
                               double width) {
  const int dimension = inliers.points.dimension();
  if (dimension < 2 || dimension > 3 || inliers.used < 8) return {};
  const auto few = spread_ranks(inliers.used, 48);
  const std::size_t n = few.size();
  std::vector<Point3> points(n), on_wall;
  std::ranges::transform(few, points.begin(), [&](std::size_t i) { return in_space(inliers, i); });

  for (std::size_t trial = 1; trial <= 16; ++trial) {
    const Point3 &a = points[trial * 7 % n], &b = points[(trial * 19 + n / 3) % n],
                 &c = points[(trial * 29 + n / 2) % n];
    const Point3 normal = normalised(cross(b - a, dimension == 2 ? Point3{0, 0, 1} : c - a));
    const auto is_near = [&](const Point3& x) { return abs(dot(x - a, normal)) < 1.5 * width; };
    if (std::cmp_less_equal(std::ranges::count_if(points, is_near), max(on_wall.size(), n / 2)))
      continue;
    on_wall.clear();
    std::ranges::copy_if(points, std::back_inserter(on_wall), is_near);
  }
  if (on_wall.empty()) return {};

  const Wall wall = least_squares(on_wall, dimension);
  double wall_squares = 0, shape_squares = 0;
  for (std::size_t i = 0; i < inliers.used; ++i) {
    const double distance = wall.distance(inliers, i);
    if (distance < 1.5 * width)
      wall_squares += square(distance), shape_squares += square(distances[i]);
  }
  return wall_squares <= 1.4 * shape_squares + 1e-20 ? std::optional(wall) : std::nullopt;
}

}  // namespace locusfit
