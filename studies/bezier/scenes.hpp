// The four rows of McKinnon and Lovell's Table 1, as random shapes with true points on them.
#pragma once

#include <functional>

#include "studies/bezier/implicit.hpp"

namespace locusfit::studies {

struct Scene {
  std::vector<Position> points, normals;
  /// Moves noisy points back onto the shape, by the named projection method.
  std::function<std::vector<Position>(std::string_view, const std::vector<Position>&)> correct;
  /// How far each point of the Bézier shape had to move onto the implicit one. NaN where it found
  /// no foot, and so is left out.
  std::vector<double> gaps;

  /// Each point moved along its normal, by σ times a standard normal number.
  std::vector<Position> noisy(double sigma, Random random) const;
};

/// The feet of these points on the shape.
Scene scene_on(const ImplicitShape& shape, const std::vector<Position>& near);
/// The curve's exact implicit form.
ImplicitShape implicitized(const Registry& registry, const BezierCurve& plane_curve);

Scene plane_curve_scene(const Registry& registry, int degree, int count, Random& random);
Scene surface_scene(const Registry& registry, int degree, int count, Random& random);

/// Lines in random directions that meet a space curve, as unit vectors of Plücker coordinates. The
/// methods are `exact` and `sampson`, on the Klein quadric and the Chow form together, and this:
inline constexpr std::string_view chow_form_alone = "sampson, Chow form alone";
Scene line_scene(const Registry& registry, int degree, int count, Random& random);

/// A space curve's points as a camera sees them. Their equation is the Chow form of each one's ray.
Scene image_scene(const Registry& registry, int degree, int count, Random& random);

}  // namespace locusfit::studies
