// The nearest point of a quadric, which is found with certainty.
//
// In the Hessian's own axes, with eigenvalues h and the gradient g at the point, the foot lies at
// yᵢ = −λ gᵢ / tᵢ, where tᵢ = 1 + λ hᵢ. Of all such feet the nearest is the one with every tᵢ > 0.
// There P(y(λ)) falls steadily, convex and then concave, so Newton's method can't cycle.
#pragma once

#include <locusfit/framework/math/jacobi.hpp>
#include <locusfit/framework/projection/foot.hpp>
#include <locusfit/framework/status.hpp>

namespace locusfit {

/// The foot of the origin on `value + gradientᵀy + ½ yᵀHy = 0`.
template <class T, class S, int D>
Foot<T, D> quadric_foot(const T& value, const Vec<T, D>& gradient,
                        const Eigensystem<S, D>& hessian) {
  const auto& h = hessian.values;
  // The nudge picks a side for a point that lies exactly on an axis.
  const Vec<T, D> g = hessian.vectors * gradient + 1e-20 * h;

  // t is carried apart from λ, because near a pole 1 + λh has no digits left.
  T lambda(0.0), change(0.0);
  auto t = make_vec<D>([](int) { return T(1.0); });
  auto inverse_t = t;
  for (int iteration = 0; iteration < 100; ++iteration) {
    T f = value, fall(0.0), bend(0.0);
    const auto rates = make_vec<D>([&](int i) { return h[i] * inverse_t[i]; });
    for (int i = 0; i < D; ++i) {
      const T squared = square(g[i] * inverse_t[i]);
      f = f - lambda * squared * (0.5 + 0.5 * t[i]);
      fall = fall + squared * inverse_t[i];
      bend = bend + squared * inverse_t[i] * rates[i];
    }
    // Halley's step, kept within a factor of 2 of Newton's and well short of a pole.
    const T newton = square(fall);
    T step = f * fall / min(max(newton - 1.5 * f * bend, 0.5 * newton), 2.0 * newton);
    T shrink(0.0);
    change = T(0.0);
    for (int i = 0; i < D; ++i) {
      shrink = max(shrink, -step * rates[i]);
      change = max(change, abs(step * rates[i]));
    }
    if (any(shrink > 0.75)) step = step * min(T(1.0), 0.75 / max(shrink, T(0.1)));

    lambda = lambda + step;
    t = t + step * h;
    inverse_t = make_vec<D>([&](int i) { return 1.0 / t[i]; });
    if (!any(change > 1e-4)) break;
  }

  const auto normal = make_vec<D>([&](int i) { return g[i] * inverse_t[i]; });
  const T size = norm(normal);
  return {dot(-lambda * normal, hessian.vectors),
          {select(change > 1e-4, T(missing), lambda * size)},
          {Vec{1.0 / size}}};
}

}  // namespace locusfit
