#pragma once

#include <locusfit/framework/diagnosis.hpp>
#include <locusfit/framework/uncertainty.hpp>

namespace locusfit {

/// What a bound that the solution lies on does to its uncertainty.
enum class AtBound { varies, is_held };

/// A solution's noise and error bars, in the source's frame.
template <Model M>
class Assessment {
 public:
  /// The diagnosis must have parameters. Takes a pass, unless the solution has its residuals.
  Assessment(const Source<M>& source, const Solution<M>& solution, const Diagnosis<M>& diagnosis,
             AtBound at_bound = AtBound::varies)
      : data(source.data()),
        w(solution.w),
        dof(source.dof()),
        chart(diagnosis.parameters, solution.w, limits_of(source, diagnosis, at_bound)),
        diagnosed_(diagnosis.verdict),
        given_sigma_(source.sigma()) {
    const auto& limits = chart.limits();
    if (limits) dof += source.limits()->freedom() - limits->held_at(chart.centre()).freedom();
    free_dof = dof;
    measure(solution);
    scatter = free_dof > 0 ? sqrt(cost / dof) : missing;
    sigma = given_sigma_.value_or(scatter);
  }

  /// The points as they were measured, and the shape.
  PointData data;
  Working<M> w;
  double cost = missing;     ///< Σ d².
  double dof;                ///< The cost is expected to be σ² times this.
  double free_dof = 0;       ///< Equations × points − the parameters that are not held.
  double scatter = missing;  ///< σ, as the cost estimates it.
  double sigma = missing;    ///< The caller's, or else the estimate.
  double widening = 1;
  Values<M> shortfall{};      ///< From an algebraic fit to the geometric one, to first order.
  bool out_of_reach = false;  ///< Some point's errors can't take it to the shape.
  ParameterChart<M> chart;
  WorkingMatrix<M> information;  ///< Σ J Jᵀ.
  Uncertainty<M> uncertainty;

  /// For residuals that were trimmed or are correlated: factors on the scatter and the error bars.
  void correct(double scatter_factor, double error_factor) {
    scatter *= scatter_factor;
    sigma = given_sigma_.value_or(scatter);
    widening = error_factor;
    for (int i = 0; i < parameter_count<M> && chart.limits(); ++i) {
      // No parameter is less certain than its bounds say.
      const double half_width = (chart.limits()->high[i] - chart.limits()->low[i]) / 2;
      if (half_width > 0) uncertainty.cap(i, half_width / (sigma * widening));
    }
  }

  Verdict verdict() const {
    if (!(cost < infinity)) return verdicts::no_foot();
    if (uncertainty.singular && (diagnosed_.ok() || !Embedded<M>))
      return verdicts::not_unique(M::name);
    if (!diagnosed_.ok()) return diagnosed_;

    const double noise = fmax(sigma, scatter);
    const auto& values = chart.centre();
    const auto variances = square(noise * widening) * uncertainty.variances();
    for (int i = 0; i < parameter_count<M>; ++i) {
      if (M::kinds[i] == Kind::length &&
          9 * (variances[i] + square(shortfall[i])) > square(values[i])) {
        return verdicts::uncertain(parameter_names<M>()[i]);
      }
    }
    if (noise > smallest_radius<M>(values)) return verdicts::too_noisy();
    // A filled disc gives 0.35, and a Gaussian cloud 0.52.
    if (3 * noise > smallest_length<M>(values)) return verdicts::filled(M::name);
    return chart.limits() ? verdict_on_place(variances) : Verdict{};
  }

 private:
  static std::optional<Limits<M>> limits_of(const Source<M>& source, const Diagnosis<M>& diagnosis,
                                            AtBound at_bound) {
    const auto limits = source.limits();
    return limits && at_bound == AtBound::is_held ? limits->held_at(diagnosis.parameters) : limits;
  }

  /// With its size held, a shape can still be free to swing about the points.
  Verdict verdict_on_place(const Values<M>& variances) const {
    const double size = largest_length<M>(chart.centre());
    for (int i = 0; i < parameter_count<M>; ++i) {
      const double scale = is_position(M::kinds[i]) && size > 0 ? size
                           : is_unit(M::kinds[i])               ? 1
                                                                : infinity;
      if (9 * variances[i] > square(scale)) return verdicts::adrift(parameter_names<M>()[i]);
    }
    return {};
  }

  void measure(const Solution<M>& solution) {
    // Derivatives by the parameters hold only for the form in which they are reported.
    bool has_residuals = solution.residuals.has_value();
    if constexpr (!Embedded<M>) {
      has_residuals = has_residuals && norm(chart.centre() - w) < 1e-6;
      w = chart.centre();
    }
    // Only a fit of the true distances keeps within reach of points that are noisy in y alone.
    // For the others, a point just past the shape's side would outweigh all the rest.
    out_of_reach = data.has_singular_covariance && !solution.residuals && depends_on_ridge();
    if (out_of_reach) data.ridge = 1e-3;

    if constexpr (Embedded<M>) {
      if (solution.algebraic) return measure_algebraic();
    }
    const auto residuals = has_residuals ? *solution.residuals : orthogonal_residuals<M>(data, w);
    cost = residuals.cost;
    information = residuals.matrix;
    uncertainty = solution.uncertainty ? *solution.uncertainty : Uncertainty<M>(chart, information);
  }

  bool depends_on_ridge() const {
    PointData looser = data;
    looser.ridge *= 100;
    return orthogonal_residuals<M>(looser, w).cost < 0.99 * orthogonal_residuals<M>(data, w).cost;
  }

  void measure_algebraic()
    requires Embedded<M>
  {
    using Sandwich = SandwichPass<M>;
    const auto sums = run(Sandwich{{Projector<M>(w)}}, data);
    const auto residuals = Residuals<M>::from(sums);
    cost = residuals.cost;
    information = residuals.matrix;
    const Uncertainty<M> efficient(chart, information);
    shortfall = dot(efficient.working_root * residuals.gradient, -1.0 * efficient.root);

    uncertainty = Uncertainty<M>(chart, from_triangle<Sandwich::N>(sums, Sandwich::bread));
    uncertainty.fill(from_triangle<Sandwich::N>(sums, Sandwich::filling));
    // A fit that scatters more than the geometric one also leaves more residual than it.
    dof += max(trace(congruence(uncertainty.working_root, information)) - freedom<M>, 0.0);
  }

  Verdict diagnosed_;
  std::optional<double> given_sigma_;
};

}  // namespace locusfit
