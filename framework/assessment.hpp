#pragma once

#include <locusfit/framework/diagnosis.hpp>
#include <locusfit/framework/uncertainty.hpp>

namespace locusfit {

/// A solution's noise, error bars and final verdict, in the source's frame.
template <Model M>
class Assessment {
 public:
  /// The diagnosis must have parameters. Takes a pass, unless the solution has its residuals.
  Assessment(const Source<M>& source, const Solution<M>& solution, const Diagnosis<M>& diagnosis)
      : verdict(diagnosis.verdict),
        chart(diagnosis.parameters, solution.w),
        uncertainty(measure(source, solution)) {
    dof += source.dof();
    const double scatter = source.dof() > 0 ? sqrt(cost / dof) : missing;
    sigma = source.sigma().value_or(scatter);
    if (!(cost < infinity)) {
      verdict = verdicts::no_foot();
    } else if (uncertainty.singular && (verdict.ok() || !Embedded<M>)) {
      verdict = verdicts::not_unique(M::name);
    } else if (verdict.ok()) {
      judge(fmax(sigma, scatter));
    }
  }

  Verdict verdict;
  ParameterChart<M> chart;
  double cost = missing;      ///< Σ d².
  double dof = 0;             ///< The cost is expected to be σ² times this.
  double sigma = missing;     ///< The caller's, or else the estimate.
  Values<M> shortfall{};      ///< From an algebraic fit to the geometric one, to first order.
  bool out_of_reach = false;  ///< Some point's errors can't take it to the shape.
  Uncertainty<M> uncertainty;

 private:
  Uncertainty<M> measure(const Source<M>& source, const Solution<M>& solution) {
    // Only a fit of the true distances keeps within reach of points that are noisy in y alone.
    // For the others, a point just past the shape's side would outweigh all the rest.
    PointData data = source.data();
    out_of_reach =
        data.has_singular_covariance && !solution.residuals && depends_on_ridge(data, solution.w);
    if (out_of_reach) data.ridge = 1e-3;

    if constexpr (Embedded<M>) {
      if (solution.algebraic) return measure_algebraic(data, solution.w);
    }
    const auto residuals =
        solution.residuals ? *solution.residuals : orthogonal_residuals<M>(data, solution.w);
    cost = residuals.cost;
    return solution.uncertainty ? *solution.uncertainty : Uncertainty<M>(chart, residuals.matrix);
  }

  static bool depends_on_ridge(PointData data, const Working<M>& w) {
    const double strict = orthogonal_residuals<M>(data, w).cost;
    data.ridge *= 100;
    return orthogonal_residuals<M>(data, w).cost < 0.99 * strict;
  }

  Uncertainty<M> measure_algebraic(const PointData& data, const Working<M>& w)
    requires Embedded<M>
  {
    using Sandwich = SandwichPass<M>;
    const auto sums = run(Sandwich{{Projector<M>(w)}}, data);
    const auto residuals = Residuals<M>::from(sums);
    const Uncertainty<M> efficient(chart, residuals.matrix);
    cost = residuals.cost;
    shortfall = dot(efficient.working_root * residuals.gradient, -1.0 * efficient.root);

    Uncertainty<M> result(chart, from_triangle<Sandwich::N>(sums, Sandwich::bread));
    result.fill(from_triangle<Sandwich::N>(sums, Sandwich::filling));
    // A fit that scatters more than the geometric one also leaves more residual than it.
    dof = max(trace(congruence(result.working_root, residuals.matrix)) - freedom<M>, 0.0);
    return result;
  }

  void judge(double noise) {
    const auto& values = chart.centre();
    const auto variances = square(noise) * uncertainty.variances();
    for (int i = 0; i < parameter_count<M>; ++i) {
      if (M::kinds[i] == Kind::length &&
          9 * (variances[i] + square(shortfall[i])) > square(values[i])) {
        verdict = verdicts::uncertain(parameter_names<M>()[i]);
        return;
      }
    }
    if (noise > smallest_radius<M>(values)) {
      verdict = verdicts::too_noisy();
    } else if (3 * noise > smallest_length<M>(values)) {
      verdict = verdicts::filled(M::name);  // A filled disc gives 0.35, and a Gaussian cloud 0.52.
    }
  }
};

}  // namespace locusfit
