// A fit from end to end. It sees the estimator through a reference, so it is compiled once for a
// model rather than once for each pair.
#pragma once

#include <locusfit/framework/assessment.hpp>
#include <locusfit/framework/error_bars.hpp>
#include <locusfit/framework/kinds_check.hpp>

namespace locusfit {

template <Model M>
struct Fitting {
  using Solver = FunctionRef<Solution<M>(const Source<M>&)>;

  static Estimate<M> estimate(Solver solver, Framing framing, const PointView&, const Noise&);
  static Fit<M> fit(Solver solver, Framing framing, const PointView&, const Noise&);
  static Report report(Solver solver, Framing framing, std::string_view estimator, const PointView&,
                       const Noise&);
  static Covariance<M> kcr_bound(const Parameters<M>&, const std::optional<Frame>&,
                                 const PointView&, const Noise&);

 private:
  /// Solves, and calls `conclude` for the last word on a shape that has parameters.
  static void find_shape(auto& result, Solver solver, Framing framing, const PointData& data,
                         const Noise& noise, const auto& conclude) {
    Verdict verdict = [&] {
      if (data.used < std::size_t{fewest_points<M>}) {
        bounding_frame(data);  // Bad input comes first.
        return verdicts::too_few_points(M::name, data.used, fewest_points<M>);
      }
      const Source<M> source(data, noise.sigma, framing);
      if (source.spread() == 0) return verdicts::coincident();
      const Solution<M> solution = solver(source);
      const Diagnosis<M> diagnosis = diagnose(source, solution);
      if (!has_parameters(diagnosis.verdict.status)) return diagnosis.verdict;
      if constexpr (!precompiled<M>) check_kinds<M>(diagnosis.parameters);
      if constexpr (has_kind<M>(Kind::coefficient)) result.frame = source.frame();
      return conclude(source, solution, diagnosis);
    }();
    result.status = verdict.status;
    if (!verdict.ok()) result.message = std::move(verdict.message);
  }

  static void add_warnings(Fit<M>& fit, const Solution<M>& solution,
                           const Assessment<M>& assessment) {
    if (solution.warning != nullptr) fit.warnings.emplace_back(solution.warning);
    if (assessment.out_of_reach) {
      fit.warnings.emplace_back(
          "some points can't reach this fit within their singular covariances, so for sigma and "
          "the error bars each covariance was widened by 0.1% of its trace; 'adjusted' needs no "
          "such help");
    }
    if (!std::isnan(fit.chi_square)) {
      const auto warning = chi_square_warning(fit.chi_square, fit.dof > 0 ? assessment.dof : 0);
      if (!warning.empty()) fit.warnings.push_back(warning);
    }
    // On exact points, both sides are rounding.
    if (!solution.algebraic || assessment.sigma < 1e-9) return;
    const auto variances = square(assessment.sigma) * assessment.uncertainty.variances();
    for (int i = 0; i < parameter_count<M>; ++i) {
      if (!(square(assessment.shortfall[i]) > 9 * variances[i])) continue;
      fit.warnings.emplace_back(
          "this algebraic fit is over three standard errors from the geometric "
          "one, and its error bars leave out that bias; use 'adjusted'");
      return;
    }
  }
};

template <Model M>
Estimate<M> Fitting<M>::estimate(Solver solver, Framing framing, const PointView& points,
                                 const Noise& noise) {
  Estimate<M> result;
  find_shape(
      result, solver, framing, checked_data(points, noise, M::dimension), noise,
      [&](const Source<M>& source, const Solution<M>& solution, const Diagnosis<M>& diagnosis) {
        Verdict verdict = diagnosis.beyond_doubt
                              ? diagnosis.verdict
                              : Assessment<M>(source, solution, diagnosis).verdict;
        if (has_parameters(verdict.status)) {
          result.parameters =
              from_vec<Parameters<M>>(restated<M>(diagnosis.parameters, source.frame()));
        }
        return verdict;
      });
  return result;
}

template <Model M>
Fit<M> Fitting<M>::fit(Solver solver, Framing framing, const PointView& points,
                       const Noise& noise) {
  const PointData data = checked_data(points, noise, M::dimension);
  Fit<M> fit;
  fit.n = points.size();
  fit.n_inliers = data.used;
  fit.dof = max<std::size_t>(data.used * equation_count<M>, freedom<M>) - freedom<M>;
  find_shape(
      fit, solver, framing, data, noise,
      [&](const Source<M>& source, const Solution<M>& solution, const Diagnosis<M>& diagnosis) {
        const Assessment<M> assessment(source, solution, diagnosis);
        if (!has_parameters(assessment.verdict.status)) return assessment.verdict;
        set_parameters_and_errors(fit, diagnosis.parameters, assessment.uncertainty,
                                  assessment.sigma, source.frame());
        const double root_cost = sqrt(assessment.cost) * source.unit();
        fit.iterations = solution.iterations;
        fit.n_discounted = solution.discounted;
        fit.rms = root_cost / sqrt(source.count());
        if (fit.dof > 0) fit.sigma = root_cost / sqrt(source.dof());
        if (noise.sigma) fit.chi_square = square(root_cost / *noise.sigma);
        if constexpr (requires { M::type(fit.parameters); }) fit.type = M::type(fit.parameters);
        add_warnings(fit, solution, assessment);
        return assessment.verdict;
      });
  return fit;
}

template <Model M>
Report Fitting<M>::report(Solver solver, Framing framing, std::string_view estimator,
                          const PointView& points, const Noise& noise) {
  return to_report(fit(solver, framing, points, noise), estimator);
}

template <Model M>
Covariance<M> Fitting<M>::kcr_bound(const Parameters<M>& shape, const std::optional<Frame>& frame,
                                    const PointView& points, const Noise& noise) {
  PointData data = checked_data(points, noise, M::dimension);
  Fit<M> fit;
  if (data.used < std::size_t{fewest_points<M>}) return fit.covariance;

  // The exact frame puts a cylinder's centre where a fit would.
  const Source<M> source(data, {}, Framing::exact);
  if (source.spread() == 0 || is_degenerate(source)) return fit.covariance;
  data.frame = has_kind<M>(Kind::coefficient) ? frame.value_or(Frame{}) : source.frame();
  const auto values = constrained<M>(seen_from<M>(data.frame, checked_shape<M>(shape)));
  const auto w = to_working<M>(values);
  const Uncertainty<M> uncertainty({values, w}, orthogonal_residuals<M>(data, w).matrix);
  const double sigma = noise.sigma.value_or(1) / (data.frame.scale * sqrt(data.mean_weight));
  if (!uncertainty.singular) set_parameters_and_errors(fit, values, uncertainty, sigma, data.frame);
  return fit.covariance;
}

}  // namespace locusfit
