// McKinnon and Lovell's Figures 1, 2 and 4: the Sampson correction where the gradient is small.
#include <fmt/format.h>

#include "studies/singular/specimen.hpp"

namespace locusfit::studies {
namespace {

/// (s², s³ − a s) for s in [−1, 1]. It has a cusp if a = 0, and else a node at (a, 0).
BezierCurve singular_cubic(double a) {
  return {{{1, a - 1}, {-1.0 / 3, 1 + a / 3}, {-1.0 / 3, -1 - a / 3}, {1, 1 - a}}};
}

Findings run(const SingularPlan& plan, const Context& context) {
  const BezierCurve parabola{{{1, -0.5}, {-1, 0}, {1, 0.5}}};
  const std::vector<Specimen> specimens{{"conic", parabola, plan, context},
                                        {"cubic with a cusp", singular_cubic(0), plan, context},
                                        {"cubic with a node", singular_cubic(0.3), plan, context}};
  Findings findings;
  findings.method = fmt::format(
      "The paper does not give its curves. These are the parabola (s², 0.5 s), the cusp (s², s³) "
      "and the node (s², s³ − 0.3 s), each with {} points at equal steps of s in [−1, 1]. In each "
      "of {} trials the points are moved along the normal by Gaussian noise of σ = {}, and "
      "corrected by the method '{}'. A residual is the squared length of a correction.",
      plan.points, plan.trials, plan.sigma, plan.method);
  const auto cubics = std::span(specimens).subspan(1);
  add_corrections(findings, specimens, plan, context);
  add_residuals(findings, cubics, plan);
  add_fits(findings, cubics, plan, context);
  return findings;
}

Experiment plan(Options& options, const Registry& registry) {
  const SingularPlan plan{
      .points = options.count("points", "40", 12, 1000),
      .trials =
          options.count("trials", options.full_or_quick("10000", "200"), batch_count, 100'000),
      .fits = options.count("fits", options.full_or_quick("1000", "20"), batch_count, 100'000),
      .sigma = options.number("sigma", "0.03", 1e-5, 1),
      .method = options.text("method", "sampson"),
      .fit_sigmas = options.numbers("sigmas", "0.001,0.003,0.01,0.03", 1e-5, 1),
      .estimators = options.methods("estimators", "sampson:discount=false,sampson,geometric")};
  check_size("trials × points", plan.trials * plan.points);
  check_method(registry, plan.method);
  for (const std::string& estimator : plan.estimators) registry.check("cubic", estimator);
  return std::bind_front(run, plan);
}

}  // namespace

const Study singularities{"singularities", "Corrections near singular points", mckinnon_and_lovell,
                          plan};

}  // namespace locusfit::studies
