// What the sampson estimator's discount gains when a singular cubic is fitted.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <locusfit/framework/threads.hpp>

#include "studies/singular/specimen.hpp"

namespace locusfit::studies {
namespace {

/// The RMS distance of the true points from each trial's fitted curve, over σ.
Groups fit_errors(const Scene& scene, const std::string& estimator, double sigma, int fits,
                  const Context& context) {
  Groups errors(fits, {missing});
  for_each_index(errors.size(), [&](std::size_t trial) {
    const auto noisy = scene.noisy(sigma, {context.seed, trial});
    const Report fit = context.registry.fit("cubic", estimator, view_of(noisy, 2));
    if (!has_parameters(fit.status)) return;
    std::vector<double> coefficients(fit.parameters.size());
    std::ranges::transform(fit.parameters, coefficients.begin(), &NamedValue::value);
    const auto feet = context.registry.project("cubic", "exact", coefficients, fit.frame,
                                               view_of(scene.points, 2));
    double total = 0;
    for (const double distance : feet.distances) total += square(distance / sigma);
    errors[trial][0] = sqrt(total / static_cast<double>(scene.points.size()));
  });
  return errors;
}

}  // namespace

void add_fits(Findings& findings, std::span<const Specimen> cubics, const SingularPlan& plan,
              const Context& context) {
  Table table{"singularities-fits",
              {"curve", "estimator", "sigma", "fits", "failed", "distance_over_sigma", "error"}};
  Figure figure{table.name,
                "Fits of a cubic to the noisy points: the RMS distance of the true "
                "points from the fitted curve, averaged over the fits."};
  std::vector<std::string> parts;
  std::vector<Ruling> cases;
  const auto rows =
      static_cast<double>(cubics.size() * plan.estimators.size() * plan.fit_sigmas.size());
  for (const Specimen& cubic : cubics) {
    Panel panel{cubic.name, "noise σ", "distance from the fit / σ",
                log_x + "set autoscale xfix; set offsets graph 0.03, graph 0.03, graph 0.25, 0"};
    std::map<std::string, Batched> at_largest;
    for (const std::string& estimator : plan.estimators) {
      Series series{estimator, "yerrorlines", static_cast<int>(panel.series.size())};
      for (const double sigma : plan.fit_sigmas) {
        const Groups errors = fit_errors(cubic.scene, estimator, sigma, plan.fits, context);
        const auto [mean, error] = measured(at_largest[estimator] = mean_of(errors, itself));
        series.rows.push_back({sigma, mean, error});
        table.rows.push_back(
            {cubic.name, estimator, sigma, plan.fits, count_of(errors, failed), mean, error});
        context.progress(static_cast<double>(table.rows.size()) / rows);
      }
      panel.series.push_back(series);
    }
    figure.panels.push_back(panel);

    const auto with = at_largest.find("sampson"),
               without = at_largest.find("sampson:discount=false");
    if (with == at_largest.end() || without == at_largest.end()) continue;
    const Measured gain = measured(ratio(with->second, without->second));
    parts.push_back(fmt::format("{} on the {}", rounded(gain), cubic.name));
    cases.push_back(between(gain, 0, 1));
  }
  findings.claims.push_back(
      {"Beyond the paper: the sampson estimator's discount also improves the fit.",
       parts.empty() ? "Needs sampson and sampson:discount=false."
                     : fmt::format("The fit's error with the discount over that without, for "
                                   "σ = {}: {}.",
                                   plan.fit_sigmas.back(), fmt::join(parts, ", ")),
       "at the largest σ each ratio is below 1.", overall(cases)});
  findings.figures.push_back(figure);
  findings.tables.push_back(table);
}

}  // namespace locusfit::studies
