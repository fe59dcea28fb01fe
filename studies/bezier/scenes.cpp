#include "studies/bezier/scenes.hpp"

#include <locusfit/framework/projection/metric.hpp>
#include <locusfit/framework/projection/newton.hpp>

#include "studies/bezier/chow.hpp"

namespace locusfit::studies {
namespace {

constexpr int implicitization_points = 200;

Vec<double, 3> random_direction(Random& random) {
  Vec<double, 3> direction;
  random.gaussian(direction);
  return normalised(direction);
}

/// A pinhole that looks at the origin, and shows things there at their own size.
struct Camera {
  static constexpr double distance = 5;
  Vec<double, 3> forward, right, up;

  explicit Camera(Random& random)
      : forward(random_direction(random)),
        right(normalised(cross(forward, random_direction(random)))),
        up(cross(right, forward)) {}

  Position image_of(const Vec<double, 3>& point) const {
    return (distance / (distance + dot(point, forward))) *
           Position{dot(point, right), dot(point, up)};
  }

  /// The line through the image point (x, y).
  Vec<Multinomial, 6> ray() const {
    return line_through(
        -distance * forward,
        Multinomial::variable(0) * right + Multinomial::variable(1) * up + distance * forward);
  }
};

/// The lines that meet a curve.
struct Secants {
  Hypersurface klein, chow;

  /// The Klein quadric comes first, so that the second normal lies within it.
  Intersection<2> locus() const { return {{&klein, &chow}}; }

  Position foot(std::string_view method, const Position& x) const {
    if (method == chow_form_alone)
      return sampson_foot(Intersection<1>{{&chow}}, x, Isotropic{}).point;
    if (method == "sampson") return sampson_foot(locus(), x, Isotropic{}).point;
    if (method != "exact") throw std::invalid_argument("lines take the methods exact and sampson");
    const auto nearest = newton_foot(locus(), x, Isotropic{});
    return is_finite(nearest.distances) ? nearest.point : missing * x;
  }

  std::vector<Position> operator()(std::string_view method, std::vector<Position> lines) const {
    for (Position& line : lines) line = foot(method, line);
    return lines;
  }
};

}  // namespace

std::vector<Position> Scene::noisy(double sigma, Random random) const {
  std::vector<double> noise(points.size());
  random.gaussian(noise);
  auto moved = points;
  for (std::size_t i = 0; i < moved.size(); ++i)
    moved[i] = moved[i] + sigma * noise[i] * normals[i];
  return moved;
}

Scene scene_on(const ImplicitShape& shape, const std::vector<Position>& near) {
  Scene scene;
  scene.correct = std::bind_front(&ImplicitShape::project, shape);
  const auto feet = shape.project("exact", near);
  for (std::size_t i = 0; i < feet.size(); ++i) {
    const Position normal = normalised(shape.gradient(feet[i]));
    scene.gaps.push_back(is_finite(normal) ? norm(feet[i] - near[i]) : missing);
    if (!is_finite(normal)) continue;
    scene.points.push_back(feet[i]);
    scene.normals.push_back(normal);
  }
  return scene;
}

ImplicitShape implicitized(const Registry& registry, const BezierCurve& plane_curve) {
  return ImplicitShape::through(registry, 2, plane_curve.degree(),
                                plane_curve.sample(implicitization_points));
}

Scene plane_curve_scene(const Registry& registry, int degree, int count, Random& random) {
  const auto curve = BezierCurve::random(2, degree, random);
  return scene_on(implicitized(registry, curve), curve.sample(count));
}

Scene surface_scene(const Registry& registry, int degree, int count, Random& random) {
  const auto patch = BezierTriangle::random(degree, random);
  return scene_on(ImplicitShape::through(registry, 3, degree, patch.sample(implicitization_points)),
                  patch.sample(count));
}

Scene line_scene(const Registry& /*registry*/, int degree, int count, Random& random) {
  const auto curve = BezierCurve::random(3, degree, random);
  const Secants secants{Hypersurface(klein_quadric()), Hypersurface(chow_form(curve))};
  Scene scene;
  scene.correct = secants;
  for (const Position& point : curve.sample(count)) {
    const Position line = normalised(line_through(segment<0, 3>(point), random_direction(random)));
    scene.points.push_back(line);
    scene.normals.push_back(
        normals(secants.locus().linearise(line).gradients, Isotropic{}).rows[1]);
    scene.gaps.push_back(norm(secants.foot("sampson", line) - line));
  }
  return scene;
}

Scene image_scene(const Registry& registry, int degree, int count, Random& random) {
  const auto curve = BezierCurve::random(3, degree, random);
  const Camera camera(random);
  std::vector<Position> points = curve.sample(count);
  for (Position& point : points) point = camera.image_of(segment<0, 3>(point));
  return scene_on({registry, 2, degree, chow_form(curve)(camera.ray())}, points);
}

}  // namespace locusfit::studies
