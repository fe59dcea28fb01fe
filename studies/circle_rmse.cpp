// Al-Sharadqah's Figures 2 and 3: the radius's RMSE against the noise.
#include <algorithm>

#include <fmt/format.h>

#include "studies/circle/rmse.hpp"

namespace locusfit::studies {
namespace {

/// Shorter arcs get less noise in proportion, since the fits break down sooner there.
constexpr double full_noise_arc = 270;

Panel panel(const std::vector<Contest>& contests, const ArcPlan& plan) {
  const Contest& last = contests.back();
  Panel panel{fmt::format("{}°, {} points", last.arc.degrees, last.arc.points), "noise σ",
              "RMSE of the radius / σ",
              fmt::format("set xrange [0:{}]; set errorbars small", 1.03 * last.sigma)};
  for (int e = 0; e < std::ssize(plan.estimators); ++e) {
    Series series{plan.estimators[e], "yerrorlines", e};
    for (const Contest& contest : contests) {
      const auto [rmse, error] = contest.rmse_over_sigma(e);
      series.rows.push_back({contest.sigma, rmse, error});
    }
    panel.series.push_back(series);
  }
  panel.series.push_back(
      {"KCR bound", "lines dashtype 2", -1, {{0, last.kcr}, {last.sigma, last.kcr}}});
  return panel;
}

std::vector<Table> tables(const std::vector<std::vector<Contest>>& arcs, const ArcPlan& plan) {
  Table all{std::string(circle_rmse.name),
            {"points", "arc", "sigma", "estimator", "trials", "not_ok", "failed", "kcr_over_sigma",
             "rmse_over_sigma", "rmse_over_sigma_error", "bias", "bias_error"}};
  Table largest{all.name + "-largest",
                {"points", "arc", "sigma", "kcr"},
                "The radius's RMSE over σ at the largest σ, and how many fits failed there."};
  largest.columns.append_range(plan.estimators);
  largest.columns.emplace_back("failed");
  for (const auto& contests : arcs) {
    const Contest& last = contests.back();
    std::vector<Cell> row{last.arc.points, last.arc.degrees, last.sigma, last.kcr};
    std::uint64_t failed = 0;
    for (int e = 0; e < std::ssize(plan.estimators); ++e) {
      row.emplace_back(last.rmse_over_sigma(e).value);
      failed += last.tallies[e].failed();
      for (const Contest& contest : contests) {
        const Tally& tally = contest.tallies[e];
        const Score score = tally.score(radius);
        const auto [rmse, error] = contest.rmse_over_sigma(e);
        all.rows.push_back(
            {contest.arc.points, contest.arc.degrees, contest.sigma, plan.estimators[e],
             tally.trials, tally.trials - tally.statuses[static_cast<int>(Status::ok)],
             tally.failed(), contest.kcr, rmse, error, score.bias, score.bias_error});
      }
    }
    row.emplace_back(failed);
    largest.rows.push_back(row);
  }
  return {all, largest};
}

Findings run(const ArcPlan& plan, const std::vector<double>& sigmas, const Context& context) {
  std::vector<Trial> estimators(plan.estimators.size());
  std::ranges::transform(plan.estimators, estimators.begin(),
                         [&](const auto& name) { return context.registry.trial("circle", name); });
  const auto count = static_cast<double>(plan.points.size() * plan.arcs.size() * sigmas.size());
  double finished = 0;
  const auto progress = [&](std::uint64_t done) {
    context.progress((finished + static_cast<double>(done) / plan.trials) / count);
  };

  Findings findings;
  findings.method = fmt::format(
      "The points are equally spaced on an arc of the unit circle, with isotropic Gaussian noise. "
      "Each value comes from {} trials, and all the fits see the same noise. Every fit that gives "
      "a "
      "circle is scored, whatever its status. Below {}° the noise shrinks in proportion to the "
      "arc.",
      plan.trials, full_noise_arc);
  std::vector<std::vector<Contest>> arcs;
  for (const int points : plan.points) {
    Figure figure{fmt::format("{}-{}", circle_rmse.name, points),
                  fmt::format("The radius's error over the noise, with {} points. The bars are one "
                              "standard error, most of which the fits share.",
                              points)};
    for (const double degrees : plan.arcs) {
      const Arc arc{points, degrees};
      const Design design = arc.design(context.registry);
      auto& contests = arcs.emplace_back();
      for (const double sigma : sigmas) {
        contests.emplace_back(
            arc, design, estimators,
            Plan{.sigma = sigma * std::min(degrees, full_noise_arc) / full_noise_arc,
                 .trials = static_cast<std::uint64_t>(plan.trials),
                 .seed = context.seed,
                 .progress = progress});
        ++finished;
      }
      figure.panels.push_back(panel(contests, plan));
    }
    findings.figures.push_back(figure);
  }
  findings.claims = rmse_claims(arcs, plan);
  findings.tables = tables(arcs, plan);
  return findings;
}

Experiment plan(Options& options, const Registry& registry) {
  const auto arcs =
      ArcPlan::read(options, registry, "20,100", "adjusted,geometric,hyper,hyperls,taubin",
                    options.full_or_quick("1000000", "5000"));
  const char* sigmas = options.full_or_quick("0.003,0.03,0.06,0.09,0.12,0.15", "0.003,0.075,0.15");
  return std::bind_front(run, arcs, options.numbers("sigmas", sigmas, 1e-5, 10));
}

}  // namespace

const Study circle_rmse{"circle-rmse", "The circle fits' accuracy", al_sharadqah, plan};

}  // namespace locusfit::studies
