// The lines that meet a space curve. A line's Plücker coordinates are its direction and its moment.
#pragma once

#include <locusfit/framework/locus.hpp>

#include "studies/bezier/multinomial.hpp"

namespace locusfit::studies {

template <class T>
Vec<T, 6> line_through(const Vec<double, 3>& point, const Vec<T, 3>& direction) {
  return join(direction, cross(point, direction));
}

/// direction · moment, which is 0 for every line and for nothing else.
Multinomial klein_quadric();

/// The form of the curve's degree that is 0 on the lines that meet it. Adding a multiple of the
/// Klein quadric changes nothing on lines; this is the one form orthogonal to all such multiples.
Multinomial chow_form(const BezierCurve& curve);

/// A homogeneous polynomial of degree 2 or more, ready to be differentiated quickly.
class Hypersurface {
 public:
  explicit Hypersurface(const Multinomial& form);

  Mat<double, 6> hessian(const Position& x) const;
  std::pair<double, Position> value_and_gradient(const Position& x) const;

 private:
  int degree_;
  std::vector<std::pair<Powers, Mat<double, 6>>> hessian_;
};

/// Where some hypersurfaces meet, in the form that sampson_foot() and newton_foot() take.
template <int Equations>
struct Intersection {
  static constexpr int E = Equations;

  std::array<const Hypersurface*, E> parts;

  Linearised<double, E, 6> linearise(const Position& x) const {
    Linearised<double, E, 6> result;
    for (int e = 0; e < E; ++e) {
      std::tie(result.values[e], result.gradients[e]) = parts[e]->value_and_gradient(x);
    }
    return result;
  }

  Expanded<double, E, 6> expand(const Position& x) const {
    return {linearise(x), make_vec<E>([&](int e) { return parts[e]->hessian(x); })};
  }
};

}  // namespace locusfit::studies
