#pragma once

#include <numbers>

#include <locusfit/framework/math/cone.hpp>
#include <locusfit/models/axial.hpp>

namespace locusfit {

struct Cylinder : Axial {
  static constexpr std::string_view name = "cylinder",
                                    description =
                                        "Unit axis n; c is its point nearest the points' mean";
  static constexpr int freedom = 5;

  static auto equation(const auto& x, const auto& p) {
    const auto offset = x - centre(p);
    return squared_norm(offset) - square(dot(offset, axis(p))) - square(p.radius);
  }

  /// The fit's frame has the points' mean at its origin.
  template <class T>
  static Parameters<T> constrain(const Parameters<T>& p) {
    const auto n = normalised(axis(p));
    return shape(centre(p) - dot(centre(p), n) * n, n, p.radius);
  }

  template <class T>
  static Foot<T, 3> foot(const Vec<double, 7>& w, const Vec<T, 3>& x) {
    const auto p = from_vec<Parameters<double>>(w);
    const auto place = about_axis(p, x);
    const T distance = place.distance - p.radius;
    return {x - distance * place.outward, {distance}, {Vec{T(0.5 / p.radius)}}};
  }

  /// With dᵢ from the first point to the others, 2cᵀdᵢ = ‖dᵢ‖² − (nᵀdᵢ)² for some c across n. Four
  /// such equations agree where n lies on a cone, and cᵀn = 0 picks up to six of its lines.
  static void through(const Mat<double, 5, 3>& points, const auto& take) {
    const auto d = make_vec<4>([&](int i) { return points[i + 1] - points[0]; });
    const Mat<double, 3> normals{cross(d[1], d[2]), cross(d[2], d[0]), cross(d[0], d[1])};
    const auto inverse = (1 / dot(d[0], normals[0])) * normals;
    const auto shares = join(inverse * d[3], Vec{-1.0});
    Mat<double, 3> cone{};
    for (int i = 0; i < 4; ++i)
      cone = cone + shares[i] * (squared_norm(d[i]) * identity<3>() - outer(d[i], d[i]));

    const auto centre_for = [&](const Vec<double, 3>& n) {
      return dot(make_vec<3>([&](int i) { return 0.5 * squared_norm(cross(n, d[i])); }), inverse);
    };
    for_each_root_on_cone(
        cone, [&](const auto& n) { return dot(centre_for(n), n); },
        [&](const Vec<double, 3>& n) {
          const auto centre = centre_for(normalised(n));
          take(shape(points[0] + centre, normalised(n), norm(centre)));
        });
  }

  /// The few directions, well apart, along which the points look most like a circle.
  static std::vector<Parameters<double>> guess(SamplePoints<3> points) {
    const auto moments = moments_of<Monomials<3, 2>>(points);
    std::vector<Silhouette> views;
    for (const auto& n : likely_axes(moments)) {
      if (const auto view = seen_along(n, moments); is_finite(to_vec(view.shape)))
        views.push_back(view);
    }
    std::ranges::sort(views, {}, &Silhouette::mean_square);

    // A handful of points looks like a circle from many sides, and is quick to fit.
    const bool few = points.size() < 16;
    std::vector<Parameters<double>> starts;
    for (const Silhouette& view : views) {
      const auto is_near = [&](const auto& start) {
        return abs(dot(axis(start), axis(view.shape))) > (few ? 0.999 : 0.9);
      };
      if (!few && (starts.size() == 4 || view.mean_square > 100 * views[0].mean_square + 1e-12))
        break;
      if (std::ranges::none_of(starts, is_near)) starts.push_back(view.shape);
    }
    return starts;
  }

 private:
  /// A long or a squat cylinder lies along a principal axis, and a clean patch of one along an axis
  /// of its quadric. A spiral over the hemisphere catches the rest.
  static std::vector<Vec<double, 3>> likely_axes(const Mat<double, 10>& moments) {
    const auto gradients = isotropic_constraint<Monomials<3, 2>, Constraint::taubin>(moments);
    const auto quadric = Quadratic<double, 3>::from(constrained_minimum(moments, gradients));
    std::vector<Vec<double, 3>> axes;
    for (const auto& system : {principal_axes(moments), eigensystem(quadric.a)}) {
      axes.append_range(system.vectors);
    }
    constexpr int count = 40;
    for (int i = 0; i < count; ++i) {
      const double z = (i + 0.5) / count, turn = 2 * std::numbers::pi * std::numbers::phi * i;
      axes.push_back({sqrt(1 - z * z) * cos(turn), sqrt(1 - z * z) * sin(turn), z});
    }
    return axes;
  }
};

}  // namespace locusfit
