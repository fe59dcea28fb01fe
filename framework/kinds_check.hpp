#pragma once

#include <locusfit/framework/parameters.hpp>

namespace locusfit {

/// A model whose kinds misdescribe its equation would be fitted well in the fit's frame and then
/// misreported. So this moves a shape and a point together, and throws if their distance changes.
template <Model M>
void check_kinds(const Values<M>& values) {
  constexpr int D = M::dimension;
  const auto distance = [](const Point<M>& x, const Values<M>& shape) {
    const auto p = equations<M>(autodiff::variables<1>(x), from_vec<Parameters<M>>(shape))[0];
    return p.value / norm(p.slope);
  };
  const Frame frame = followed_by<M>({{0.3, -0.4, 0.5, -0.6, 0.7, -0.8}, 1.7});
  const auto x = make_vec<D>([](int j) { return 0.37 + 0.11 * j; });
  const auto moved = make_vec<D>([&](int j) { return frame.origin[j] + frame.scale * x[j]; });
  const double before = distance(x, values);
  const double after = distance(moved, restated<M>(values, frame)) / frame.scale;
  if (!has_kind<M>(Kind::coefficient) && abs(after - before) > 1e-6 * (1 + abs(before))) {
    throw std::invalid_argument(
        "the kinds of the model '" + std::string(M::name) +
        "' don't say how its parameters follow a shift and a change of scale");
  }
}

}  // namespace locusfit
