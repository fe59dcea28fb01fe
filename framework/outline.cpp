#include <algorithm>
#include <cmath>
#include <functional>

#include <Eigen/Dense>
#include <boost/math/distributions/students_t.hpp>

#include <locusfit/framework/outline.hpp>
#include <locusfit/framework/threads.hpp>

namespace locusfit {
namespace {

using Vector = Eigen::Vector3d;
using Path = std::vector<Vector>;
/// Moves a point onto a curve nearby, or gives NaN.
using Settle = std::function<Vector(const Vector&)>;

Vector point_at(const PointView& points, std::size_t i) {
  return {points(i, 0), points(i, 1), points.dimension() == 3 ? points(i, 2) : 0};
}

struct Shape {
  const Registry& registry;
  const Report& fit;
  int dimension;
  std::vector<double> parameters = values_of(fit.parameters);

  Projections project(std::span<const Vector> points) const {
    return registry.project(fit.model, "exact", parameters, fit.frame,
                            PointView(points[0].data(), points.size(), dimension, 3, 1));
  }

  Vector foot(const Vector& x) const {
    if (!x.allFinite()) return x;
    return point_at(PointView(project({&x, 1}).positions.data(), 1, dimension), 0);
  }

  /// Newton's method within the plane through x, which ends where the plane cuts the surface.
  Vector foot_in_plane(Vector x, const Vector& normal, double tolerance) const {
    for (int round = 0; round < 8; ++round) {
      const Vector way = foot(x) - x, in_plane = way - way.dot(normal) * normal;
      if (way.norm() < tolerance) return x + way;
      x += in_plane * (way.squaredNorm() / in_plane.squaredNorm());
    }
    return Vector::Constant(missing);
  }
};

/// The part of space to draw: a box whose edges follow the columns of `axes`.
struct Window {
  Eigen::Matrix3d axes = Eigen::Matrix3d::Identity();
  Eigen::AlignedBox3d box{};

  void include(const Path& path) {
    for (const Vector& x : path) box.extend(axes.transpose() * x);
  }
  bool contains(const Vector& x) const { return box.contains(axes.transpose() * x); }
  double size() const { return box.diagonal().norm(); }
  Window widened(double share) const {
    const Vector margin = Vector::Constant(share * size());
    return {axes, {box.min() - margin, box.max() + margin}};
  }
};

/// The place on a path that is nearest to a point: `share` of the way along a segment.
struct Place {
  double distance = std::numeric_limits<double>::infinity(), share = 0, segment_length = 0;
  std::size_t segment = 0;

  /// Allows for the gap between a chord and its arc.
  bool is_on_path(double slack) const { return distance <= 0.03 * segment_length + slack; }
};

Place nearest(const auto& path, const Vector& x) {
  Place best;
  for (std::size_t i = 0; i + 1 < path.size(); ++i) {
    const Vector from(path[i].data()), step = Vector(path[i + 1].data()) - from;
    const double share = std::clamp(step.dot(x - from) / step.squaredNorm(), 0.0, 1.0);
    const Vector gap = from + share * step - x;
    if (gap.squaredNorm() < best.distance * best.distance)
      best = {gap.norm(), share, step.norm(), i};
  }
  return best;
}

bool is_closed(const Path& path) { return path.size() > 2 && path.front() == path.back(); }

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

/// The map from a small move at x to its foot's, which projects onto the tangents there.
Eigen::Matrix3d tangent_map(const Settle& settle, const Vector& x, double step) {
  Eigen::Matrix3d map;
  for (int j = 0; j < 3; ++j) map.col(j) = (settle(x + step * Vector::Unit(j)) - x) / step;
  return map;
}

/// Every branch of the curve that a seed settles on.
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
      std::ranges::move(branches(settle, window, cuts), std::back_inserter(paths));
    }
  }
  return paths;
}

/// The feet of a few hundred inliers, spread through the file.
Path sample_feet(const Shape& shape, const PointView& points) {
  std::vector<std::size_t> inliers;
  for (std::size_t i = 0; i < points.size(); ++i) {
    inliers.push_back(i);
  }
  Path feet;
  const std::size_t count = std::min<std::size_t>(inliers.size(), 499);
  for (std::size_t k = 0; k < count; ++k) {
    const Vector foot = shape.foot(point_at(points, inliers[k * inliers.size() / count]));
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

/// The standard error of the curve's position across itself, at each vertex: the covariance carried
/// through the slopes of the distance. Empty if it can't be told.
std::vector<double> spreads(const Shape& shape, const Path& path) {
  const auto count = static_cast<Eigen::Index>(shape.parameters.size());
  if (std::ssize(shape.fit.covariance) != count * count) return {};
  Eigen::MatrixXd covariance = Eigen::MatrixXd::Map(shape.fit.covariance.data(), count, count);
  Eigen::MatrixXd slopes = Eigen::MatrixXd::Zero(std::ssize(path), count);
  for (Eigen::Index j = 0; j < count; ++j) {
    if (std::isinf(covariance(j, j))) {  // The parameter does not affect the shape.
      covariance.row(j).setZero();
      covariance.col(j).setZero();
    }
    const double value = shape.parameters[j];
    const double step =
        1e-4 * std::min(std::sqrt(covariance(j, j)), std::max(std::abs(value), 1.0));
    if (std::isnan(step)) return {};
    Shape above = shape, below = shape;
    const double span = (above.parameters[j] += step) - (below.parameters[j] -= step);
    if (span == 0) continue;
    try {
      slopes.col(j) = (Eigen::VectorXd::Map(above.project(path).distances.data(), slopes.rows()) -
                       Eigen::VectorXd::Map(below.project(path).distances.data(), slopes.rows())) /
                      span;
    } catch (const std::invalid_argument&) {
      return {};  // So uncertain that even this step leaves the model, as by a negative radius.
    }
  }

  // On a nearly straight arc, huge errors of the centre and the radius all but cancel.
  const Eigen::ArrayXd variances = (slopes * covariance).cwiseProduct(slopes).rowwise().sum();
  const Eigen::VectorXd largest = slopes.cwiseAbs() * covariance.diagonal().cwiseSqrt();
  if (!(variances >= 1e-14 * largest.array().square()).all()) return {};
  const Eigen::ArrayXd result = variances.sqrt();
  return {result.begin(), result.end()};
}

void add_band(Polyline& line, const Shape& shape, const Path& path) {
  // Student's t, unless σ was given.
  const bool estimated = std::isnan(shape.fit.chi_square) && shape.fit.dof > 0;
  const boost::math::students_t t(estimated ? static_cast<double>(shape.fit.dof) : 1e9);
  const double factor = quantile(t, 0.975);
  line.half_widths = spreads(shape, path);
  const std::size_t count = line.half_widths.size();
  const bool closed = is_closed(path);
  line.band.resize(2 * count);
  for (std::size_t i = 0; i < count; ++i) {
    const Vector& before = path[i > 0 ? i - 1 : closed ? count - 2 : i];
    const Vector& after = path[i + 1 < count ? i + 1 : closed ? 1 : i];
    line.half_widths[i] *= factor;
    const Vector reach = line.half_widths[i] * Vector::UnitZ().cross(after - before).normalized();
    Vector::Map(line.band[i].data()) = path[i] + reach;
    Vector::Map(line.band[2 * count - 1 - i].data()) = path[i] - reach;
  }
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
  for (int j = 0; j < 3; ++j) Vector::Map(result.axes[j].data()) = axes.col(j);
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
