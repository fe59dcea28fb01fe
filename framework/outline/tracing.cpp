#include <array>

#include <locusfit/framework/outline/tracing.hpp>

namespace locusfit::outlining {
namespace {

/// Follows a curve until it closes, leaves the window or ends, in steps that shorten where it
/// bends.
Path follow(const Settle& settle, const Window& window, const Vector& start,
            const Vector& heading) {
  const double longest = window.size() / 100;
  Path path{start};
  Vector tangent = heading;
  for (double step = longest; step > 1e-5 * longest && path.size() < 10'000;) {
    const Vector aim = path.back() + step * tangent, next = settle(aim);
    const Vector onward = (settle(next + step / 16 * tangent) - next) / (step / 16);
    if (!((next - aim).norm() < 0.03 * step && onward.dot(tangent) > 0.995)) {
      step /= 2;
      continue;
    }
    const bool closes = path.size() > 8 && tangent.dot(heading) > 0.9 &&
                        nearest(std::array{path.back(), next}, start).is_on_path(0);
    path.push_back(closes ? start : next);
    if (closes || !window.contains(next)) break;
    tangent = onward.normalized();
    step = std::min(1.5 * step, longest);
  }
  return path;
}

}  // namespace

Eigen::Matrix3d tangent_map(const Settle& settle, const Vector& x, double step) {
  Eigen::Matrix3d map;
  for (int j = 0; j < 3; ++j) map.col(j) = (settle(x + step * Vector::Unit(j)) - x) / step;
  return map;
}

std::vector<Path> branches(const Settle& settle, const Window& window, const Path& seeds) {
  std::vector<Path> paths;
  for (const Vector& seed : seeds) {
    const Vector start = settle(seed);
    const auto passes = [&](const Path& path) {
      return nearest(path, start).is_on_path(1e-4 * window.size());
    };
    if (!window.contains(start) || std::ranges::any_of(paths, passes)) continue;

    const Eigen::Matrix3d tangents = tangent_map(settle, start, 1e-5 * window.size());
    Eigen::Index longest = 0;
    tangents.colwise().norm().maxCoeff(&longest);
    const Vector heading = tangents.col(longest).normalized();
    Path path = follow(settle, window, start, heading);
    if (!is_closed(path)) {
      const Path back = follow(settle, window, start, -heading);
      path.insert(path.begin(), back.rbegin(), back.rend() - 1);
    }
    if (path.size() > 2) paths.push_back(std::move(path));
  }
  return paths;
}

}  // namespace locusfit::outlining
