// The geometric fit, less its second-order bias: −(σ²/2) C Σ J (k + q).
#pragma once

#include <locusfit/estimators/geometric.hpp>
#include <locusfit/framework/assessment.hpp>
#include <locusfit/framework/passes/bias.hpp>

namespace locusfit {

/// The bias's two parts, each as a multiple of every row of the covariance's root.
template <Model M>
struct Bias {
  Free<M> curvature;         ///< From k: of order σ², in any parameterisation.
  Free<M> parameterisation;  ///< From q: of order σ²/n.

  [[gnu::flatten]] Bias(const Source<M>& source, const Assessment<M>& assessment) {
    constexpr int F = freedom<M>;
    const auto& uncertainty = assessment.uncertainty;
    const auto sums = source.run(BiasPass<M>{Projector<M>(assessment.w), uncertainty.working_root});

    // The pass differentiates by w. This is what the bend of w(θ) adds to tr(P_θθ C).
    const auto bend = assessment.chart.bend(uncertainty.root);
    const double factor = -square(assessment.sigma) / 2;
    curvature = factor * segment<0, F>(sums);
    parameterisation =
        factor * (segment<F, F>(sums) + uncertainty.working_root * (assessment.information * bend));
  }
};

struct Adjusted {
  static constexpr std::string_view name = "adjusted",
                                    description = "The geometric fit less its bias; the default";
  static constexpr Framing framing = Framing::rough;
  static constexpr bool honours_known = true;

  int max_iterations = 200;

  template <Model M>
  Solution<M> operator()(const Source<M>& source) const {
    Solution<M> solution = solve(Geometric{max_iterations}, source);
    const Diagnosis<M> diagnosis = diagnose(source, solution);
    if (!has_parameters(diagnosis.verdict.status) || source.dof() < 1) return solution;

    const Assessment<M> assessment(source, solution, diagnosis, AtBound::is_held);
    solution.verdict = assessment.verdict();
    if (solution.verdict.ok()) {
      subtract({source, assessment}, assessment, solution);
    } else if (has_parameters(solution.verdict.status)) {
      solution.warning = unadjusted;
    }
    return solution;
  }

 private:
  static constexpr const char* unadjusted =
      "the bias can't be estimated here, so this is the geometric fit";

  template <Model M>
  static void subtract(const Bias<M>& bias, const Assessment<M>& assessment,
                       Solution<M>& solution) {
    const auto& uncertainty = assessment.uncertainty;
    const auto q = dot(bias.parameterisation, uncertainty.root);
    const auto variances = square(assessment.sigma) * uncertainty.variances();
    bool regular = true;
    for (int i = 0; i < parameter_count<M>; ++i)
      regular = regular && 4 * square(q[i]) <= variances[i];

    const auto k = dot(bias.curvature, uncertainty.root);
    const auto& limits = assessment.chart.limits();
    auto values = assessment.chart.centre() - (regular ? k + q : k);
    if (limits) values = limits->held_at(values).settled(values);
    // Near a singularity of the parameters, as on a round ellipse, the coefficients are truer.
    const auto w = Embedded<M> && !regular && !limits
                       ? solution.w - dot(bias.curvature, uncertainty.working_root)
                       : assessment.chart.working(values);
    if (!is_shape<M>(w)) {
      solution.warning = unadjusted;
      return;
    }
    solution.w = w;
    if (limits) solution.named = values;
    // The geometric fit's error bars stand, unless the step has swapped axes or flipped a sign.
    if (regular && !limits && norm(parameters_of<M>(w) - values) < 1e-3)
      solution.uncertainty = uncertainty;
    if (!regular && assessment.sigma > 1e-9) {
      solution.warning =
          "the parameters are nearly singular, as on a round ellipse, so only the curvature's part "
          "of the bias was removed";
    }
  }
};

}  // namespace locusfit

BOOST_HANA_ADAPT_STRUCT(locusfit::Adjusted, max_iterations);
