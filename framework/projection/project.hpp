#pragma once

#include <locusfit/framework/parameters.hpp>
#include <locusfit/framework/passes/run.hpp>
#include <locusfit/framework/projection/methods.hpp>
#include <locusfit/framework/result.hpp>
#include <locusfit/framework/survey.hpp>

namespace locusfit {

/// A pass that writes each point's result rather than summing.
template <Model M, class Method>
struct ProjectionPass {
  static constexpr int dimension = M::dimension, size = 1;

  Projector<M> shape;
  Method method;
  Frame frame;
  double *positions, *distances, *gradient_norms;

  template <class T, int D, class Metric>
  void operator()(const Lanes<T, D, Metric>& lanes, auto& /*sums*/) const {
    const auto foot = method(shape, lanes.x, lanes.metric);
    const auto gradients = shape.linearise(lanes.x).gradients;
    const T distance = signed_distance(foot.distances);
    const T found =
        select(distance == distance, T(1.0), T(missing));  // NOLINT(misc-redundant-expression)
    for (int j = 0; j < D; ++j) {
      store(lanes, found * (frame.origin[j] + frame.scale * foot.point[j]), positions + j, D);
    }
    store(lanes, frame.scale * lanes.root_weight * distance, distances);
    store(lanes, sqrt(inner(gradients, gradients)), gradient_norms);
  }
};

/// The frame in which a shape is centred and of size 1, as far as its parameters say.
template <Model M>
Frame own_frame(const Values<M>& values, const std::optional<Frame>& stated) {
  if (has_kind<M>(Kind::coefficient)) return stated.value_or(Frame{});
  Frame frame{.scale = has_kind<M>(Kind::length) ? largest_length<M>(values) : 1};
  for (int i = 0; i < parameter_count<M>; ++i) {
    if (const int axis = axis_of(M::kinds[i]); axis >= 0) frame.origin[axis] = values[i];
  }
  return frame;
}

/// A shape's working vector in such a frame.
template <Model M, class T>
Vec<T, working_size<M>> working_in(const Frame& frame, const Values<M, T>& values) {
  return to_working<M>(constrained<M>(seen_from<M>(frame, values)));
}

/// `w` holds in the data's frame.
template <Model M, class Method>
Projections projections_of(const Method& method, const Working<M>& w, const PointData& data) {
  const std::size_t n = data.points.size();
  Projections result{std::vector<double>(n * M::dimension), std::vector<double>(n),
                     std::vector<double>(n)};
  if (n == 0) return result;
  run_here(ProjectionPass<M, Method>{Projector<M>(w), method, data.frame, result.positions.data(),
                                     result.distances.data(), result.gradient_norms.data()},
           data);
  return result;
}

template <Model M, class Method>
Projections project_points(const Method& method, const Parameters<M>& shape,
                           const std::optional<Frame>& stated, const PointView& points,
                           const Noise& noise) {
  const auto values = checked_shape<M>(shape);
  // A weight changes a point's distance but not its foot, and a point of weight 0 has one too.
  const PointData data{.points = points,
                       .covariances = checked_data(points, noise, M::dimension).covariances,
                       .frame = own_frame<M>(values, stated)};
  check_coordinates(data);

  Projections result = projections_of<M>(method, working_in<M>(data.frame, values), data);
  for (std::size_t i = 0; i < noise.weights.size(); ++i)
    result.distances[i] *= sqrt(noise.weights[i]);
  return result;
}

/// Defined by library.hpp.
template <Model M, class Method>
Projections library_projections(const Method& method, const Parameters<M>& shape,
                                const std::optional<Frame>& frame, const PointView& points,
                                const Noise& noise);

/// Moves points onto a shape. `frame` is that of a polynomial's coefficients. A point for which
/// no foot is found gets NaN.
template <Model M, ProjectionMethodFor<M> Method = ExactProjection>
Projections project(const Parameters<M>& shape, const PointView& points, const Method& method = {},
                    const Noise& noise = {}, const std::optional<Frame>& frame = {}) {
  if constexpr (precompiled<M> && contains<Method>(BuiltinProjections{})) {
    return library_projections<M>(method, shape, frame, points, noise);
  } else {
    return project_points<M>(method, shape, frame, points, noise);
  }
}

}  // namespace locusfit
