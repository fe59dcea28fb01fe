// What every estimator must satisfy, on every model that it takes.
#pragma once

#include <boost/math/distributions/students_t.hpp>

#include <locusfit/conformance/model_laws.hpp>

namespace locusfit::conformance {

/// An estimator behind a pointer, so that each check is compiled once for a model.
template <Model M>
using Fitter = Fit<M> (*)(const PointView&, const Noise&);

template <Model M>
std::vector<double> distances_to(const Fit<M>& fit, const PointView& points) {
  return project<M>(fit.parameters, points, {}, {}, fit.frame).distances;
}

template <Model M>
void expect_exact_recovery(Fitter<M> fitter, Errors errors) {
  const Scene<M> scene(errors);
  const Fit<M> fit = fitter(scene.points, scene.noise());
  ASSERT_EQ(fit.status, Status::ok) << fit.message;
  expect_near(scene.error_of(fit), {}, 1e-9 * scene.frame.scale);
  EXPECT_LT(fit.rms, 1e-11 * scene.frame.scale);
  EXPECT_EQ(fit.dof, scene.points.size() * equation_count<M> - freedom<M>);
}

/// Moving the points moves the shape with them, so no point's distance from it changes.
template <Model M>
void expect_equivariance(Fitter<M> fitter) {
  constexpr int D = M::dimension;
  Scene<M> scene;
  const auto noisy = scene.draw();
  const Fit<M> before = fitter(noisy, {});
  ASSERT_EQ(before.status, Status::ok) << before.message;
  const auto distances = distances_to(before, noisy);

  const auto moved = [](auto points, const Mat<double, D>& turn, const Frame& frame) {
    for (auto& x : points) {
      const auto turned = turn * Point<M>{x};
      for (int j = 0; j < D; ++j) x[j] = frame.origin[j] + frame.scale * turned[j];
    }
    return points;
  };
  const auto expect_alike = [&](const Mat<double, D>& turn, const Frame& frame, double tolerance) {
    const auto points = moved(noisy, turn, frame);
    const Fit<M> after = fitter(points, {});
    ASSERT_EQ(after.status, Status::ok) << after.message;
    EXPECT_NEAR(after.sigma / frame.scale, before.sigma, tolerance);
    const auto after_distances = distances_to(after, points);
    for (std::size_t i = 0; i < points.size(); ++i) {
      ASSERT_NEAR(abs(after_distances[i]) / frame.scale, abs(distances[i]), tolerance);
    }
  };

  for (const double scale : {1e-12, 1e-3, 1.0, 1e12}) {
    SCOPED_TRACE(scale);
    const Frame frame = followed_by<M>({{700 * scale, -900 * scale, 40 * scale}, scale});
    expect_alike(identity<D>(), frame.scale == scale ? frame : Frame{}, 1e-6 * scene.sigma);
  }

  // Only if a turned shape is still one of the model's. A fit that is unbiased in its parameters
  // depends on them, and so on the axes, but only at the second order.
  const auto skew = make_mat<D>([&](int, int) { return scene.template gaussian<1>()[0]; });
  const auto turn = eigensystem(skew + transposed(skew)).vectors;
  if (fit<M>(moved(scene.points, turn, {}), Geometric{}).rms < 1e-9 * scene.frame.scale) {
    expect_alike(turn, {}, square(scene.sigma) / scene.frame.scale);
  }
}

/// Each parameter's 95% Student-t interval holds the truth in 93–97% of the trials.
template <Model M>
void expect_honest_error_bars(Fitter<M> fitter, Scene<M> scene) {
  constexpr int P = parameter_count<M>, trials = 2500;
  const double dof = static_cast<double>(scene.points.size()) * equation_count<M> - freedom<M>;
  const double t = quantile(boost::math::students_t(dof), 0.975);
  Tally<P> covered;
  for (int trial = 0; trial < trials; ++trial) {
    const auto points = scene.draw();
    const Fit<M> fit = fitter(points, scene.noise());
    ASSERT_EQ(fit.status, Status::ok) << fit.message;
    const auto error = scene.error_of(fit);
    const auto std_errors = to_vec(fit.std_errors);
    covered.add(make_vec<P>([&](int i) { return abs(error[i]) <= t * std_errors[i] ? 1.0 : 0.0; }));
  }
  for (int i = 0; i < P; ++i) EXPECT_NEAR(covered.mean(i), 0.95, 0.02) << parameter_names<M>()[i];
}

}  // namespace locusfit::conformance
