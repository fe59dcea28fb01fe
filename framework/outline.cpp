#include <algorithm>
#include <cmath>
#include <ranges>

#include <Eigen/Eigenvalues>

#include <locusfit/framework/outline.hpp>
#include <locusfit/framework/outline/band.hpp>
#include <locusfit/framework/subset.hpp>
#include <locusfit/framework/threads.hpp>

namespace locusfit {
namespace {

using namespace outlining;

/// The curves in which `count` evenly spaced planes across each axis cut a surface.
std::vector<Path> sections(const Shape& shape, const Window& window, const Path& seeds, int count) {
  std::vector<Path> paths;
  for (int j = 0; j < 3; ++j) {
    const Vector normal = window.axes.col(j);
    for (int k = 0; k < count; ++k) {
      const double level = std::lerp(window.box.min()[j], window.box.max()[j], (k + 0.5) / count);
      const Settle settle = [&](const Vector& x) {
        return shape.foot_in_plane(x + (level - x.dot(normal)) * normal, normal,
                                   1e-7 * window.size());
      };
      // A plane that grazes the surface cuts it nowhere in particular.
      const auto grazes = [&](const Vector& seed) {
        const Vector x = settle(seed), off = x + 1e-4 * window.size() * normal;
        return !((shape.foot(off) - x).norm() > 1e-5 * window.size());
      };
      Path cuts = seeds;
      std::erase_if(cuts, grazes);
      paths.append_range(branches(settle, window, cuts) | std::views::as_rvalue);
    }
  }
  return paths;
}

/// The feet of a few hundred inliers, spread through the file.
Path sample_feet(const Shape& shape, const PointView& points) {
  std::vector<std::size_t> inliers;
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (shape.fit.inliers.empty() || shape.fit.inliers[i] != 0) inliers.push_back(i);
  }
  Path feet;
  for (const std::size_t rank : spread_ranks(inliers.size(), 499)) {
    const Vector foot = shape.foot(point_at(points, inliers[rank]));
    if (foot.allFinite()) feet.push_back(foot);
  }
  return feet;
}

/// Some of the feet, and then a lattice, to find the branches that no point lies on.
Path seeds_in(const Window& window, const Path& feet, int dimension) {
  Path seeds;
  for (std::size_t i = 0; i < feet.size(); i += feet.size() / 50 + 1) seeds.push_back(feet[i]);
  const int side = dimension == 2 ? 16 : 4, count = dimension == 2 ? 256 : 64;
  for (int i = 0; i < count; ++i) {
    const Eigen::Array3i cell(i % side, i / side % side, i / side / side);
    const Vector offset = (cell.cast<double>() + 0.5) / side * window.box.sizes().array();
    seeds.emplace_back(window.axes * (window.box.min() + offset));
  }
  return seeds;
}

void start_in_widest_gap(Path& loop, const Path& feet, double slack) {
  const std::size_t count = loop.size() - 1;
  std::vector<std::size_t> taken;
  for (const Vector& foot : feet) {
    const Place place = nearest(loop, foot);
    if (place.is_on_path(slack)) taken.push_back(place.segment);
  }
  if (taken.empty()) return;
  std::ranges::sort(taken);
  taken.push_back(taken.front() + count);
  std::size_t widest = 0;
  for (std::size_t i = 1; i + 1 < taken.size(); ++i) {
    if (taken[i + 1] - taken[i] > taken[widest + 1] - taken[widest]) widest = i;
  }
  const auto first =
      static_cast<std::ptrdiff_t>((taken[widest] + taken[widest + 1] + 1) / 2 % count);
  std::rotate(loop.begin(), loop.begin() + first, loop.end() - 1);
  loop.back() = loop.front();
}

/// The mean of the tangent maps, whose trace is the shape's own dimension. The feet's scatter
/// breaks ties between its eigenvalues.
Eigen::Matrix3d mean_tangent_map(const Settle& foot, const Path& feet, const Window& window) {
  Eigen::Matrix3d sum = Eigen::Matrix3d::Zero();
  int count = 0;
  for (const Vector& x : feet) {
    const Vector offset = (x - window.box.center()) / window.size();
    const Eigen::Matrix3d map = tangent_map(foot, x, 1e-6 * window.size());
    if (!map.allFinite()) continue;
    sum += map + 0.01 * offset * offset.transpose();
    ++count;
  }
  return sum / std::max(count, 1);
}

}  // namespace

Outline outline(const Registry& registry, const Report& fit, const PointView& points) {
  const int dimension = points.dimension();
  if (!has_parameters(fit.status) || dimension < 2 || dimension > 3) return {};
  const Shape shape{registry, fit, dimension};
  const Settle foot = [&](const Vector& x) { return shape.foot(x); };
  const Path feet = sample_feet(shape, points);
  Window window;
  window.include(feet);
  if (feet.empty() || !(window.size() > 0)) return {};

  Outline result;
  const Eigen::Matrix3d tangents = mean_tangent_map(foot, feet, window);
  const Eigen::Matrix3d axes =
      Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d>(tangents).eigenvectors().rowwise().reverse();
  for (int j = 0; j < 3; ++j) {
    // A view along the axes should not stand on its head.
    const double sign = axes.col(j).maxCoeff() >= -axes.col(j).minCoeff() ? 1 : -1;
    Vector::Map(result.axes[j].data()) = sign * axes.col(j);
  }
  result.is_surface = tangents.trace() > 1.5;
  if (result.is_surface) window = {axes};
  window.include(feet);

  const auto trace = [&](const Window& within, int planes) {
    const Path seeds = seeds_in(within, feet, dimension);
    return result.is_surface ? sections(shape, within, seeds, planes)
                             : branches(foot, within, seeds);
  };
  // A first look further afield finds the loops that the inliers lie on a part of.
  const Window inliers = window.widened(0.01);
  for (const Path& path : trace(window.widened(1.5), 1)) {
    const auto is_near = [&](const Vector& x) { return inliers.contains(x); };
    if (is_closed(path) && std::ranges::any_of(path, is_near)) window.include(path);
  }

  double length = 0;
  for (Path& path : trace(window.widened(result.is_surface ? 0.02 : 0.08), 9)) {
    if (is_closed(path) && !result.is_surface)
      start_in_widest_gap(path, feet, 1e-4 * window.size());
    Polyline& line = result.lines.emplace_back();
    for (std::size_t i = 0; i < path.size(); ++i) {
      line.vertices.push_back({path[i].x(), path[i].y(), path[i].z()});
      if (i > 0) length += (path[i] - path[i - 1]).norm();
      if (!result.is_surface) line.along.push_back(length);
    }
    if (dimension == 2) add_band(line, shape, path);
  }
  return result;
}

std::vector<double> positions_along(const Outline& outline, const PointView& points) {
  std::vector<double> positions(points.size(), missing);
  if (outline.lines.empty()) return positions;
  for_each_index(points.size(), [&](std::size_t i) {
    const Vector x = point_at(points, i);
    if (outline.is_surface) {
      positions[i] = x.dot(Vector(outline.axes[0].data()));
      return;
    }
    double least = std::numeric_limits<double>::infinity();
    for (const Polyline& line : outline.lines) {
      const Place place = nearest(line.vertices, x);
      if (!(place.distance < least)) continue;
      least = place.distance;
      positions[i] = line.along[place.segment] + place.share * place.segment_length;
    }
  });
  return positions;
}

}  // namespace locusfit
