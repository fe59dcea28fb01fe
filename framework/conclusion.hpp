// From a solution to what the caller is told of it.
#pragma once

#include <locusfit/framework/error_bars.hpp>
#include <locusfit/framework/pattern.hpp>
#include <locusfit/framework/robust/selection.hpp>

namespace locusfit {

template <Model M>
class Conclusion {
 public:
  /// The diagnosis must have parameters. `selection` is a robust fit's, or null.
  Conclusion(const Source<M>& source, const Solution<M>& solution, const Diagnosis<M>& diagnosis,
             const Selection* selection)
      : source_(source), solution_(solution), assessment_(source, solution, diagnosis) {
    if (assessment_.cost < infinity) pattern_ = pattern_of(source, assessment_);
    if (selection != nullptr) sigma_factor_ = selection->sigma_factor;
    assessment_.correct(sigma_factor_,
                        pattern_.widening * (selection != nullptr ? selection->widening : 1));
  }

  Verdict verdict() const {
    Verdict verdict = assessment_.verdict();
    if (!verdict.ok() || !has_kind<M>(Kind::length) || assessment_.free_dof < 1 || is_size_held())
      return verdict;
    return is_blurred()     ? verdicts::blurred(M::name)
           : is_sharpened() ? verdicts::sharpened(M::name)
                            : verdict;
  }

  void fill(Fit<M>& fit) const {
    const double unit = source_.unit(), root_cost = sqrt(assessment_.cost);
    // Repeated points can agree exactly, though each was rounded.
    const double noise = max(assessment_.sigma, source_.resolution() / 4);
    set_parameters_and_errors(fit, assessment_.chart.centre(), assessment_.uncertainty,
                              noise * assessment_.widening, source_.frame(), source_.priors());
    fit.iterations = solution_.iterations;
    fit.n_discounted = solution_.discounted;
    fit.dof = static_cast<std::size_t>(max(assessment_.free_dof, 0.0));
    fit.rms = unit * root_cost / sqrt(source_.count());
    if (fit.dof > 0) fit.sigma = sigma_factor_ * unit * root_cost / sqrt(assessment_.free_dof);
    if (source_.sigma()) fit.chi_square = square(sigma_factor_ * root_cost / *source_.sigma());
    if constexpr (requires { M::type(fit.parameters); }) fit.type = M::type(fit.parameters);
    fit.min_residual = unit * pattern_.min_residual;
    fit.max_residual = unit * pattern_.max_residual;
    fit.arc_degrees = pattern_.arc_degrees;
    fit.widening = assessment_.widening;
    if (pattern_.widening > 1) fit.correlation = pattern_.correlation.lag_one;
    if (assessment_.chart.limits()) name_held(fit, *assessment_.chart.limits());
    add_warnings(fit);
  }

 private:
  /// Noise that is nearly as wide as the measured part is long curls a fit round the points, and
  /// its error bars don't show that. The spread alone would miss a narrow strip along a cylinder.
  bool is_blurred() const {
    const double doubt = 1 / sqrt(assessment_.free_dof), noise = assessment_.scatter * (1 + doubt);
    const double size = smallest_length<M>(assessment_.chart.centre());
    const double arc = largest_length<M>(assessment_.chart.centre()) * pattern_.arc_degrees *
                       std::numbers::pi / 180;
    // A few points of a formless cloud often lie near some shell, above all in space.
    const bool may_be_filled = 3 * assessment_.scatter * (1 + M::dimension * doubt) > size;
    return may_be_filled || 3 * noise > source_.spread() || 14 * noise > arc;
  }

  /// Where the points leave its lengths loose, a fit can pinch its tightest bend round the noise.
  bool is_sharpened() const {
    const auto& values = assessment_.chart.centre();
    const double sharpness = assessment_.scatter / smallest_radius<M>(values);
    const auto variances = square(assessment_.scatter) * assessment_.uncertainty.variances();
    for (int i = 0; i < parameter_count<M>; ++i) {
      if (M::kinds[i] == Kind::length && square(30 * sharpness) * variances[i] > square(values[i]))
        return true;
    }
    return false;
  }

  /// By all its lengths, or by all of its centre.
  bool is_size_held() const {
    const auto& limits = assessment_.chart.limits();
    if (!limits) return false;
    bool lengths = true, centre = has_kind<M>(Kind::position_x);
    for (int i = 0; i < parameter_count<M>; ++i) {
      if (M::kinds[i] == Kind::length) lengths = lengths && limits->holds(i);
      if (is_position(M::kinds[i])) centre = centre && limits->holds(i);
    }
    return lengths || centre;
  }

  void name_held(Fit<M>& fit, const Limits<M>& limits) const {
    const auto names = parameter_names<M>();
    const Limits<M> held = limits.held_at(assessment_.chart.centre());
    for (int i = 0; i < parameter_count<M>; ++i) {
      if (held.holds(i)) (limits.holds(i) ? fit.fixed : fit.at_bounds).push_back(names[i]);
    }
  }

  void add_warnings(Fit<M>& fit) const {
    if (solution_.warning != nullptr) fit.warnings.emplace_back(solution_.warning);
    for (const auto& name : fit.at_bounds) fit.warnings.push_back(bound_warning(name));
    if (pattern_.widening > 1)
      fit.warnings.push_back(correlation_warning(fit.correlation, pattern_.widening));
    if (assessment_.out_of_reach) {
      fit.warnings.emplace_back(
          "some points can't reach this fit within their singular covariances, so for sigma and "
          "the error bars each covariance was widened by 0.1% of its trace; 'adjusted' needs no "
          "such help");
    }
    if (!std::isnan(fit.chi_square)) {
      const auto warning = chi_square_warning(fit.chi_square, fit.dof > 0 ? assessment_.dof : 0);
      if (!warning.empty()) fit.warnings.push_back(warning);
    }
    if (is_far_from_geometric()) {
      fit.warnings.emplace_back(
          "this algebraic fit is over three standard errors from the geometric "
          "one, and its error bars leave out that bias; use 'adjusted'");
    }
  }

  bool is_far_from_geometric() const {
    // On exact points, both sides are rounding.
    if (!solution_.algebraic || assessment_.sigma < 1e-9) return false;
    const auto variances = square(assessment_.sigma) * assessment_.uncertainty.variances();
    for (int i = 0; i < parameter_count<M>; ++i) {
      if (square(assessment_.shortfall[i]) > 9 * variances[i]) return true;
    }
    return false;
  }

  const Source<M>& source_;
  const Solution<M>& solution_;
  Assessment<M> assessment_;
  Pattern pattern_;
  double sigma_factor_ = 1;
};

}  // namespace locusfit
