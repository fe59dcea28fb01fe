// Al-Sharadqah's Figure 1: the terms in σ⁴ of each circle fit's mean squared error.
#include <fmt/format.h>

#include <locusfit/framework/simulation/error_terms.hpp>

#include "studies/circle/terms.hpp"

namespace locusfit::studies {
namespace {

Terms measure(const Arc& arc, const std::string& estimator, int trials, const Context& context) {
  const Design design = arc.design(context.registry);
  const Trial fit = context.registry.trial("circle", estimator);
  // The step shrinks with a short arc's height, so that terms above σ⁴ stay negligible.
  const double step = 1e-3 * min(1.0, square(arc.degrees / 90));
  Terms terms{arc, estimator, theory_of(estimator, design)};
  for (std::uint64_t batch = 0; batch < batch_count; ++batch) {
    const std::uint64_t first = batch * trials / batch_count,
                        last = (batch + 1) * trials / batch_count;
    const ErrorTerms part =
        measure_error_terms(design, fit, {step, last - first, context.seed, first})[radius];
    terms.bias[0] += (terms.bias[1 + batch] = part.bias) / batch_count;
    terms.variance4[0] += (terms.variance4[1 + batch] = part.variance4) / batch_count;
    terms.failed += part.failed;
  }
  return terms;
}

Panel panel(std::span<const Terms> fits) {
  constexpr double step = 0.28;
  Panel panel{
      fmt::format("{}°, {} points", fits[0].arc.degrees, fits[0].arc.points),
      "estimator",
      "term of the radius's MSE / σ⁴",
      fmt::format(
          "set xrange [-0.6:{}]; set offsets 0, 0, graph 0.35, 0; "
          "set xzeroaxis linetype -1; set xtics font ',12'; "
          "set key top right maxrows 3 samplen 1 width -3; set errorbars small linecolor 'black'",
          static_cast<double>(fits.size()) - 0.4),
      {{"variance", "boxerrorbars", 1},
       {"squared bias", "boxerrorbars", 5},
       {"their sum", "boxerrorbars", 6},
       {"as published", "points pointtype 2 pointsize 0.8", -1},
       {"as corrected", "points pointtype 6 pointsize 0.8", -1}}};
  for (const Terms& terms : fits) {
    const auto x = static_cast<double>(panel.categories.size());
    panel.categories.push_back(terms.estimator);
    const std::array bars{terms.variance4, terms.squared_bias(), terms.total()};
    for (int i = 0; i < 3; ++i) {
      const auto [value, error] = measured(bars[i]);
      panel.series[i].rows.push_back({x + (i - 1) * step, value, error, step});
    }
    for (const int i : {3, 4}) {
      const Prediction& prediction = i == 3 ? terms.theory.published : terms.theory.corrected;
      panel.series[i].rows.push_back({x - step, prediction.variance4});
      panel.series[i].rows.push_back({x, square(prediction.bias)});
    }
  }
  return panel;
}

Table table(const std::vector<Terms>& all) {
  Table table{
      std::string(circle_error_terms.name),
      {"points", "arc", "estimator", "bias", "bias_error", "bias_published", "bias_corrected",
       "variance4", "variance4_error", "variance4_published", "variance4_corrected", "failed"},
      "The radius's bias over σ², and its variance's term in σ⁴."};
  for (const Terms& terms : all) {
    const Measured bias = measured(terms.bias), variance = measured(terms.variance4);
    const auto& [published, corrected] = terms.theory;
    table.rows.push_back({terms.arc.points, terms.arc.degrees, terms.estimator, bias.value,
                          bias.error, published.bias, corrected.bias, variance.value,
                          variance.error, published.variance4, corrected.variance4, terms.failed});
  }
  return table;
}

Findings run(const ArcPlan& plan, const Context& context) {
  Findings findings;
  findings.method = fmt::format(
      "The paper's Figure 1 is drawn from its theorems; here the terms are measured. The points "
      "are equally spaced on an arc of the unit circle. Each trial's noise is fitted at four small "
      "multiples, which separates the orders of σ in the radius's error. There are {} trials of {} "
      "points, and fewer in proportion where there are more points.",
      plan.trials, plan.points.front());
  std::vector<Terms> all;
  const auto count =
      static_cast<double>(plan.points.size() * plan.arcs.size() * plan.estimators.size());
  for (const int points : plan.points) {
    const int trials = max(100, static_cast<int>(1.0 * plan.trials * plan.points.front() / points));
    Figure figure{fmt::format("{}-{}", circle_error_terms.name, points),
                  fmt::format("The terms in σ⁴ with {} points. Bars are measured. Marks are "
                              "formulas, which leave out terms of order σ⁴/n² in the variance.",
                              points)};
    for (const double degrees : plan.arcs) {
      for (const std::string& estimator : plan.estimators) {
        all.push_back(measure({points, degrees}, estimator, trials, context));
        context.progress(static_cast<double>(all.size()) / count);
      }
      figure.panels.push_back(panel(std::span(all).last(plan.estimators.size())));
    }
    findings.figures.push_back(figure);
  }
  findings.claims = term_claims(all, plan);
  findings.tables = {table(all)};
  return findings;
}

Experiment plan(Options& options, const Registry& registry) {
  return std::bind_front(run, ArcPlan::read(options, registry, "100,600",
                                            "pratt,taubin,hyper,hyperls,geometric,adjusted",
                                            options.full_or_quick("500000", "2000")));
}

}  // namespace

const Study circle_error_terms{"circle-error-terms", "The circle fits' terms in σ⁴", al_sharadqah,
                               plan};

}  // namespace locusfit::studies
