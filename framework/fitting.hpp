// A fit from end to end. It sees the estimator through a reference, so it is compiled once for a
// model rather than once for each pair.
#pragma once

#include <locusfit/framework/conclusion.hpp>
#include <locusfit/framework/kinds_check.hpp>
#include <locusfit/framework/robust/shapes_of.hpp>
#include <locusfit/framework/task.hpp>

namespace locusfit {

template <Model M>
struct Fitting {
  using Solver = FunctionRef<Solution<M>(const Source<M>&)>;

  static Estimate<M> estimate(Solver solver, Framing framing, const Task&);
  static Fit<M> fit(Solver solver, Framing framing, const Task&);
  static Report report(Solver solver, Framing framing, std::string_view estimator, const Task&);
  static Priors priors(const Known&);
  static Covariance<M> kcr_bound(const Parameters<M>&, const std::optional<Frame>&,
                                 const PointView&, const Noise&);

 private:
  static int free_count(const Task& task) {
    return freedom<M> - (task.priors == nullptr ? 0 : task.priors->fixed_freedom);
  }

  static std::optional<Selection> select(const Task& task);

  /// Solves, and calls `conclude` for the last word on a shape that has parameters.
  static void find_shape(auto& result, Solver solver, Framing framing, const Task& task,
                         std::optional<Selection>& selection, const auto& conclude) {
    Verdict verdict = [&] {
      // One point has no frame, whatever is fixed.
      const int needed = max((free_count(task) + equation_count<M> - 1) / equation_count<M>, 2);
      if (std::cmp_less(task.data.used, needed)) {
        check_coordinates(task.data);  // Bad input comes first.
        return verdicts::too_few_points(M::name, task.data.used, needed);
      }
      if (task.consensus != nullptr) {
        selection = select(task);
        if (!selection) return verdicts::no_consensus(M::name);
      }
      const Source<M> source(
          selection
              ? checked_data(selection->inliers.points(), selection->inliers.noise(), M::dimension)
              : task.data,
          task.sigma, task.priors == nullptr ? framing : Framing::exact, task.priors,
          selection && selection->shape ? &*selection->shape : nullptr);
      if (source.spread() == 0) return verdicts::coincident();
      const Solution<M> solution = solver(source);
      const Diagnosis<M> diagnosis = diagnose(source, solution);
      if (!has_parameters(diagnosis.verdict.status)) return diagnosis.verdict;
      // Near the greatest double, a size may overflow on its way back to the data's units.
      if (!is_finite(restated<M>(diagnosis.parameters, source.frame()))) {
        return verdicts::too_flat(M::name);
      }
      if constexpr (!precompiled<M>) check_kinds<M>(diagnosis.parameters);
      if constexpr (has_kind<M>(Kind::coefficient)) result.frame = source.frame();
      return conclude(source, solution, diagnosis, selection ? &*selection : nullptr);
    }();
    result.status = verdict.status;
    if (!verdict.ok()) result.message = std::move(verdict.message);
  }
};

template <Model M>
std::optional<Selection> Fitting<M>::select(const Task& task) {
  return select_inliers(ShapesOf<M>(task.priors), task.data, *task.consensus);
}

template <Model M>
Estimate<M> Fitting<M>::estimate(Solver solver, Framing framing, const Task& task) {
  Estimate<M> result;
  std::optional<Selection> selection;
  find_shape(result, solver, framing, task, selection,
             [&](const Source<M>& source, const Solution<M>& solution,
                 const Diagnosis<M>& diagnosis, const Selection* trimmed) {
               Verdict verdict =
                   diagnosis.beyond_doubt
                       ? diagnosis.verdict
                       : Conclusion<M>(source, solution, diagnosis, trimmed).verdict();
               if (has_parameters(verdict.status)) {
                 result.parameters = from_vec<Parameters<M>>(
                     task.priors == nullptr
                         ? restated<M>(diagnosis.parameters, source.frame())
                         : restated_exactly<M>(diagnosis.parameters, source.frame(), *task.priors));
               }
               return verdict;
             });
  return result;
}

template <Model M>
Fit<M> Fitting<M>::fit(Solver solver, Framing framing, const Task& task) {
  Fit<M> fit;
  std::optional<Selection> selection;
  find_shape(fit, solver, framing, task, selection,
             [&](const Source<M>& source, const Solution<M>& solution,
                 const Diagnosis<M>& diagnosis, const Selection* trimmed) {
               const Conclusion<M> conclusion(source, solution, diagnosis, trimmed);
               Verdict verdict = conclusion.verdict();
               if (has_parameters(verdict.status)) conclusion.fill(fit);
               return verdict;
             });
  fit.n = given_count(task.data);
  fit.n_inliers = task.data.used;
  if (task.consensus != nullptr) {
    fit.n_inliers = selection ? selection->inliers.size() : 0;
    fit.inliers = selection ? std::move(selection->mask) : std::vector<std::uint8_t>(fit.n);
    fit.threshold = selection ? selection->threshold : missing;
  }
  if (!has_parameters(fit.status)) {
    fit.dof =
        max<std::size_t>(fit.n_inliers * equation_count<M>, free_count(task)) - free_count(task);
  }
  return fit;
}

template <Model M>
Report Fitting<M>::report(Solver solver, Framing framing, std::string_view estimator,
                          const Task& task) {
  if (!task.bare) return to_report(fit(solver, framing, task), estimator);
  Estimate<M> found = estimate(solver, framing, task);
  Fit<M> bare;
  bare.status = found.status;
  bare.message = std::move(found.message);
  bare.parameters = found.parameters;
  bare.frame = found.frame;
  bare.n = given_count(task.data);
  return to_report(std::move(bare), estimator);
}

template <Model M>
Priors Fitting<M>::priors(const Known& known) {
  return priors_of<M>(known);
}

template <Model M>
Covariance<M> Fitting<M>::kcr_bound(const Parameters<M>& shape, const std::optional<Frame>& frame,
                                    const PointView& points, const Noise& noise) {
  PointData data = checked_data(points, noise, M::dimension);
  check_coordinates(data);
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
