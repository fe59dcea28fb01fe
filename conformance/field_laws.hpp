// What every model must satisfy with outliers and known parameters.
#pragma once

#include <locusfit/conformance/estimator_laws.hpp>

namespace locusfit::conformance {

/// A fit to the inliers alone is the best that a robust fit can hope for.
template <Model M>
void expect_outliers_ignored(Errors errors) {
  Scene<M> scene(errors, 0.001);
  auto points = scene.draw();
  // The more points a shape needs, the rarer is a sample with no outlier.
  const std::size_t strays = points.size() / (2 + freedom<M>);
  for (std::size_t i = 0; i < strays;) {
    const auto x = scene.cloud(1);
    if (abs(project<M>(scene.shape, x).distances[0]) > 100 * scene.sigma) points[2 * i++] = x[0];
  }
  const Fit<M> fit = locusfit::fit<M>(points, Robust{}, scene.noise());
  ASSERT_EQ(fit.status, Status::ok) << fit.message;
  for (std::size_t i = 0; i < strays; ++i) EXPECT_EQ(fit.inliers[2 * i], 0) << i;
  EXPECT_GE(fit.n_inliers + 2, points.size() - strays);
  EXPECT_NEAR(fit.sigma / scene.sigma, 1, 0.4);
}

/// Holding a parameter off its best value raises the cost by its distance squared, in standard
/// errors, and moves the others as their covariance says. A bound there does the same.
template <Model M>
void expect_known_values_honoured() {
  constexpr int P = parameter_count<M>;
  Scene<M> scene(Errors::alike, 1e-4);
  const auto points = scene.draw();
  const Fit<M> free = fit<M>(points, Geometric{});
  const auto best = to_vec(free.parameters), errors = to_vec(free.std_errors);
  const auto names = parameter_names<M>();
  for (int i = 0; i < P; i += 1 + P / 12) {
    SCOPED_TRACE(names[i]);
    // Away from 0, past which a unit vector would rather turn round.
    const double shift = copysign(2.0, best[i]), value = best[i] + shift * errors[i];
    const auto [low, high] = std::minmax({value, value + shift * errors[i] / 20});
    const Fit<M> fixed = fit<M>(points, Geometric{}, {}, {.fixed = {{names[i], value}}});
    const Fit<M> bounded = fit<M>(points, Geometric{}, {}, {.bounds = {{names[i], {low, high}}}});
    for (const Fit<M>* held : {&fixed, &bounded}) {
      ASSERT_EQ(held->status, Status::ok) << held->message;
      EXPECT_EQ(to_vec(held->parameters)[i], value);
      EXPECT_EQ(held->dof, free.dof + 1);
      const double rise =
          (square(held->rms) - square(free.rms)) * static_cast<double>(points.size());
      EXPECT_NEAR(rise / square(free.sigma), 4, 0.2);
    }
    for (int j = 0; j < P; ++j) {
      const double correlation = free.covariance(i, j) / (errors[i] * errors[j]);
      EXPECT_NEAR((to_vec(fixed.parameters)[j] - best[j]) / errors[j], shift * correlation, 0.05);
      const double share = to_vec(fixed.std_errors)[j] / fixed.sigma / (errors[j] / free.sigma);
      EXPECT_NEAR(square(share), 1 - square(correlation), 0.05) << names[j];
    }
  }
}

/// Turning every point through the origin turns the shape, and a fit may then start from the other
/// sign of a unit vector. Its covariance must still be that of the parameters that it reports.
template <Model M>
void expect_covariance_of_reported_form() {
  Scene<M> scene(Errors::alike, 1e-5);
  for (int turn = 0; turn < 4; ++turn) {
    auto points = scene.draw();
    for (auto& x : points) x[turn % M::dimension] *= -1;
    const Fit<M> found = fit<M>(points);
    // The mirror image may not be one of the model's shapes.
    if (!(found.rms <= 2 * scene.sigma)) continue;
    const auto bound = kcr_bound<M>(found.parameters, points, {.sigma = found.sigma}, found.frame);
    EXPECT_LT((square(found.widening) * bound - found.covariance).norm(), 0.01 * bound.norm());
  }
}

}  // namespace locusfit::conformance
