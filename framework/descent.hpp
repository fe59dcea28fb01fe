// The way from one start down to the minimum below it.
//
// A pass sums [J d]ᵀ[J d]. That matrix's Cholesky factor is an equivalent least-squares problem
// with one row more than it has unknowns, and that is all that Ceres sees of the points.
#pragma once

#include <locusfit/framework/chart.hpp>
#include <locusfit/framework/estimator.hpp>
#include <locusfit/framework/solver.hpp>

namespace locusfit {

/// The normal equations of some points' residuals at a shape.
template <Model M>
using Objective = FunctionRef<Residuals<M>(const PointData&, const Working<M>&)>;

template <Model M, class Chart = SolverChart<M>>
class Descent {
  static constexpr int F = freedom<M>;
  static constexpr bool takes_limits = std::same_as<Chart, ParameterChart<M>>;

 public:
  /// The solution's residuals are the objective's. It has none if the start has none.
  static Solution<M> from(const Working<M>& start, Objective<M> objective, const PointData& data,
                          int max_iterations) {
    return from(Chart(start), start, objective, data, max_iterations);
  }

  /// `start` is the chart's centre. Under limits, it stops at the first place outside them.
  static Solution<M> from(const Chart& chart, const Working<M>& start, Objective<M> objective,
                          const PointData& data, int max_iterations) {
    Descent descent(chart, start, objective, data);
    if (!descent.here_.valid()) return {.w = start, .verdict = verdicts::no_foot()};
    descent.step_undamped(max_iterations);
    if (!descent.near()) {
      descent.step_damped(max_iterations);
      descent.step_undamped(max_iterations);
    }
    return descent.solution(max_iterations);
  }

 private:
  struct Place {
    Free<M> z;
    Working<M> w;
    Residuals<M> residuals;
    Ldlt<double, F> factors;
    Free<M> reduced;  ///< L⁻¹ Σ J d.
    double gain;      ///< What a Gauss–Newton step would take off the cost.

    bool valid() const { return residuals.cost + gain < infinity; }
    Free<M> next() const {
      return z - factors.backward(
                     make_vec<F>([&](int i) { return reduced[i] * factors.inverse_pivots[i]; }));
    }
  };

  Descent(const Chart& chart, const Working<M>& start, Objective<M> objective,
          const PointData& data)
      : objective_(objective),
        data_(data),
        chart_(chart),
        here_(place({}, start, objective(data, start))) {}

  [[gnu::flatten]] Place place(const Free<M>& z, const Working<M>& w,
                               const Residuals<M>& residuals) const {
    const auto equations = chart_.pull_back(residuals, z);
    const auto factors = factor_semidefinite(equations.matrix);
    const auto reduced = factors.forward(equations.gradient);
    const auto squares = make_vec<F>([&](int i) { return square(reduced[i]); });
    return {z, w, residuals, factors, reduced, dot(squares, factors.inverse_pivots)};
  }

  std::optional<Place> visit(const Free<M>& z) {
    const Working<M> w = chart_.at(z);
    if (!is_shape<M>(w)) return ++refusals_, std::nullopt;
    ++iterations_;
    const Place there = place(z, w, objective_(data_, w));
    return there.valid() ? std::optional(there) : std::nullopt;
  }

  void move_to(const Place& there) {
    squared_rate_ = there.gain / here_.gain;
    here_ = there;
    if constexpr (takes_limits) {
      strayed_ = chart_.limits() && chart_.limits()->misfit(chart_.values(here_.z)) > 0;
    }
  }

  /// After one more step, the shape would be within 10⁻⁷ standard errors of the minimum.
  bool converged() const {
    const double n = static_cast<double>(data_.used), variance = here_.residuals.cost / n;
    const double squared_rate = min(1.0, squared_rate_ + variance / n);
    return here_.gain * squared_rate <= 1e-14 * variance + n * square(2 * epsilon);
  }

  /// The gain is about to be lost in the cost's rounding, so the solver can't judge steps.
  bool near() const {
    const double cost = here_.residuals.cost;
    return converged() || here_.gain <= 1e-10 * cost || square(here_.gain) <= 1e-26 * cost;
  }

  bool blocked() const { return refusals_ >= 16 || strayed_; }

  /// Levenberg–Marquardt, until the minimum is near.
  void step_damped(int max_iterations) {
    std::optional<Place> trial;
    const auto problem = [&](const double* at, double* residuals, double* jacobian) {
      const auto z = make_vec<F>([&](int i) { return at[i]; });
      std::fill_n(residuals, F + 1, 0.0);
      if (jacobian == nullptr) {
        trial = iterations_ < max_iterations ? visit(z) : std::nullopt;
        residuals[F] = trial ? sqrt(trial->residuals.cost) : 1e100;
        return;
      }
      if (trial) move_to(*trial);
      std::fill_n(jacobian, F * (F + 1), 0.0);
      if (near() || blocked()) return;
      const auto root = here_.factors.root();
      for (int i = 0; i < F; ++i) {
        std::ranges::copy(root[i], jacobian + i * (F + 1));
        residuals[i] = here_.reduced[i] * root[i][i] * here_.factors.inverse_pivots[i];
      }
      residuals[F] = sqrt(max(here_.residuals.cost - here_.gain, 0.0));
    };

    while (!near() && !blocked() && iterations_ < max_iterations) {
      const double before = here_.residuals.cost;
      levenberg_marquardt(F, 30, problem);
      if (near() || !(here_.residuals.cost < before)) return;
      chart_ = chart_.about(here_.z);
      here_ = place({}, here_.w, here_.residuals);
      trial.reset();
    }
  }

  /// Gauss–Newton, for as long as its steps shrink. From a good start, that is all the way.
  void step_undamped(int max_iterations) {
    while (!converged() && !strayed_ && iterations_ < max_iterations) {
      const auto there = visit(here_.next());
      if (!there || there->gain > 0.9 * here_.gain) return;
      if (there->residuals.cost > here_.residuals.cost && !near()) return;
      move_to(*there);
    }
  }

  Solution<M> solution(int max_iterations) const {
    Solution<M> result{.w = here_.w, .iterations = iterations_, .residuals = here_.residuals};
    Free<M> z = here_.z;
    if (converged()) {
      // The last step is too small to need a pass.
      if (const auto w = chart_.at(here_.next()); is_shape<M>(w)) result.w = w, z = here_.next();
      result.residuals->cost = max(here_.residuals.cost - here_.gain, 0.0);
      ++result.iterations;
    } else if (!near()) {
      result.verdict = blocked()                      ? verdicts::leaves_its_kind(M::name)
                       : iterations_ < max_iterations ? verdicts::stalled()
                                                      : verdicts::out_of_iterations(iterations_);
    }
    if constexpr (takes_limits) {
      if (chart_.limits()) result.named = chart_.values(z);
    }
    return result;
  }

  Objective<M> objective_;
  const PointData& data_;
  Chart chart_;
  Place here_;
  double squared_rate_ = 1;
  int iterations_ = 0;
  int refusals_ = 0;  ///< Steps that led to no shape of the model's kind.
  bool strayed_ = false;
};

}  // namespace locusfit
