// What every model must satisfy, whatever the estimator.
#pragma once

#include <gtest/gtest.h>

#include <locusfit/conformance/scene.hpp>

namespace locusfit::conformance {

template <int N>
void expect_near(const Vec<double, N>& got, const Vec<double, N>& wanted, double tolerance) {
  for (int i = 0; i < N; ++i) EXPECT_NEAR(got[i], wanted[i], tolerance) << "entry " << i;
}

/// Against central differences.
template <Model M>
void expect_true_derivatives() {
  constexpr int D = M::dimension, W = working_size<M>;
  constexpr double step = 1e-5, tolerance = 1e-6;
  Scene<M> scene;
  const Locus<M> locus{working_in<M>(scene.frame, to_vec(scene.shape))};
  for (const auto& point : scene.draw()) {
    const auto x = scene.in_frame(point);
    const auto dx = normalised(scene.template gaussian<D>());
    const auto dw = normalised(scene.template gaussian<W>());
    const auto slope = [](const auto& f) { return (0.5 / step) * (f(step) - f(-step)); };
    const auto moved = [&](double t) { return Locus<M>{locus.w + t * dw}; };

    expect_near(locus.linearise(x).gradients * dx,
                slope([&](double t) { return locus.linearise(x + t * dx).values; }), tolerance);
    expect_near(locus.sensitivity(x) * dw,
                slope([&](double t) { return moved(t).linearise(x).values; }), tolerance);
    expect_near(locus.sensitivity_slope(x, dx) * dw,
                slope([&](double t) { return moved(t).linearise(x).gradients * dx; }), tolerance);
    expect_near(locus.bending(x, Mat<double, 1, W>{dw}),
                slope([&](double t) { return moved(t).sensitivity(x) * dw; }), 10 * tolerance);
    for (int e = 0; e < equation_count<M>; ++e) {
      expect_near(locus.expand(x).hessians[e] * dx,
                  slope([&](double t) { return locus.linearise(x + t * dx).gradients[e]; }),
                  10 * tolerance);
    }
  }
}

/// The kinds describe the equation, and so does the embedding, if there is one.
template <Model M>
void expect_one_equation() {
  Scene<M> scene;
  const auto values = to_vec(scene.shape);
  EXPECT_NO_THROW(check_kinds<M>(values));
  expect_near(constrained<M>(values), constrained<M>(constrained<M>(values)), 1e-14);
  expect_near(parameters_of<M>(to_working<M>(values)), values, 1e-12 * scene.frame.scale);

  if constexpr (Embedded<M>) {
    const auto u = to_working<M>(values);
    expect_near(parameters_of<M>(-3.0 * u), values, 1e-12 * scene.frame.scale);
    const auto ratio = [&](const auto& x) {
      return M::equation(Point<M>{x}, scene.shape) / dot(u, Embedding<M>::at(Point<M>{x}));
    };
    const auto cloud = scene.cloud(20);
    for (const auto& x : cloud) EXPECT_NEAR(ratio(x) / ratio(cloud[0]), 1, 1e-9);
  }
}

/// Each foot solves the equation, is as far as it is said to be, and none of thousands of other
/// points of the shape is nearer.
template <Model M>
void expect_nearest_feet(Errors errors) {
  constexpr int D = M::dimension;
  Scene<M> scene(errors);
  const auto others = scene.feet(scene.cloud(5000));
  const auto points = scene.cloud(static_cast<int>(scene.points.size()));
  const Noise noise = scene.noise();
  const Projections found = project<M>(scene.shape, points, {}, noise);

  for (std::size_t i = 0; i < points.size(); ++i) {
    auto covariance = identity<D>();
    if (errors == Errors::weighted) covariance = (1 / noise.weights[i]) * covariance;
    for (int j = 0, at = 0; j < D && errors == Errors::correlated; ++j) {
      for (int k = j; k < D; ++k)
        covariance[j][k] = covariance[k][j] = noise.covariances[i * triangle(D) + at++];
    }
    const auto inverse = Ldlt<double, D>(covariance).solve(identity<D>());
    const auto distance_to = [&](const auto& x) {
      const auto offset = Point<M>{x} - Point<M>{points[i]};
      return sqrt(dot(offset, inverse * offset));
    };

    const auto foot = make_vec<D>([&](int j) { return found.positions[i * D + j]; });
    const double tolerance = 1e-8 * scene.frame.scale;
    for (const auto& p : equations<M>(autodiff::variables<1>(foot), scene.shape)) {
      EXPECT_NEAR(p.value / norm(p.slope), 0, tolerance) << "point " << i;
    }
    EXPECT_NEAR(abs(found.distances[i]), distance_to(foot), tolerance) << "point " << i;
    double nearest = infinity;
    for (const auto& other : others) nearest = min(nearest, distance_to(other));
    EXPECT_LE(distance_to(foot), nearest + tolerance) << "point " << i;
  }
}

/// A mean and its sampling error.
template <int N>
struct Tally {
  Vec<double, N> total{}, squares{};
  double count = 0;

  void add(const Vec<double, N>& x) {
    total = total + x;
    squares = squares + make_vec<N>([&](int i) { return square(x[i]); });
    ++count;
  }
  double mean(int i) const { return total[i] / count; }
  double error(int i) const { return sqrt(max(squares[i] / count - square(mean(i)), 0.0) / count); }
};

/// Opposite noises cancel an error's first order, so a few hundred pairs measure the bias closely.
/// The adjusted fit must have none left, and be no less accurate than the geometric one.
template <Model M>
void expect_bias_removed(Scene<M> scene) {
  constexpr int P = parameter_count<M>;
  const auto error = [&](const auto& points, const auto& estimator) {
    const auto found = estimate<M>(points, estimator, scene.noise());
    EXPECT_EQ(found.status, Status::ok) << found.message;
    return scene.local_error_of(found);
  };

  Tally<P> geometric, adjusted, geometric_errors, adjusted_errors;
  for (int trial = 0; trial < 500; ++trial) {
    if (testing::Test::HasFailure()) return;
    const auto pair = scene.draw_pair();
    const auto add = [&](const auto& estimator, Tally<P>& bias, Tally<P>& errors) {
      const auto plus = error(pair[0], estimator), minus = error(pair[1], estimator);
      bias.add(0.5 * (plus + minus));
      errors.add(plus), errors.add(minus);
    };
    add(Geometric{}, geometric, geometric_errors);
    add(Adjusted{}, adjusted, adjusted_errors);
  }

  double joint_ratio = 0;
  for (int i = 0; i < P; ++i) {
    SCOPED_TRACE(parameter_names<M>()[i]);
    const bool measurable = abs(geometric.mean(i)) > 20 * adjusted.error(i);
    EXPECT_LE(abs(adjusted.mean(i)),
              measurable ? 0.2 * abs(geometric.mean(i)) : 4.5 * adjusted.error(i) + 1e-14);
    joint_ratio += adjusted_errors.squares[i] / geometric_errors.squares[i] / P;
  }
  EXPECT_LE(sqrt(joint_ratio), 1.02);
}

}  // namespace locusfit::conformance
