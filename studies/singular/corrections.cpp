// Figures 1 and 2: where the corrected points land.
#include <fmt/format.h>

#include "studies/singular/specimen.hpp"

namespace locusfit::studies {
namespace {

Series flat(std::string title, std::string style, int type, const std::vector<Position>& points) {
  Series series{std::move(title), std::move(style), type};
  for (const Position& point : points) series.rows.push_back({point[0], point[1]});
  return series;
}

/// The first trial, close up.
Panel picture(const Specimen& specimen, const SingularPlan& plan, const Context& context,
              Table& table) {
  const auto& truth = specimen.scene.points;
  const auto noisy = specimen.scene.noisy(plan.sigma, {context.seed, 0});
  const auto corrected = specimen.scene.correct(plan.method, noisy);
  Series steps{"", "vectors nohead linewidth 0.5", 6};
  for (std::size_t i = 0; i < truth.size(); ++i) {
    const Position step = corrected[i] - noisy[i];
    steps.rows.push_back({noisy[i][0], noisy[i][1], step[0], step[1]});
    table.rows.push_back({specimen.name, truth[i][0], truth[i][1], noisy[i][0], noisy[i][1],
                          corrected[i][0], corrected[i][1]});
  }
  return {specimen.name,
          "x",
          "y",
          "set size ratio -1; set xrange [-0.08:0.42]; set yrange [-0.25:0.25]; set xtics 0.1; "
          "set lmargin 7; set rmargin 1; set ylabel offset 1.5; set key below horizontal samplen "
          "0.5 width -3",
          {flat("", "lines", -1, specimen.curve.sample(300)), steps,
           flat("true", "points pointtype 6 pointsize 0.9", 2, truth),
           flat("noisy", "points pointtype 1 pointsize 0.8", 1, noisy),
           flat(plan.method, "points pointtype 7 pointsize 0.45", 0, corrected)}};
}

Claim consistent_bias(const Specimen& conic) {
  const Groups offsets =
      conic.select(std::mem_fn(&Observation::offset), &Observation::gradient, 0, 1);
  const double side = median_of(offsets, itself)[0] < 0 ? -1 : 1;
  const Measured share =
      measured(mean_of(offsets, [&](double x) { return side * x > 0 ? 100 : 0; }));
  return {
      "On a conic the corrected points are consistently displaced from the true ones "
      "(Figure 1).",
      fmt::format("{}% land on one side of the curve. Their mean offset is {} σ.", rounded(share),
                  rounded(measured(side * mean_of(offsets, itself)))),
      "at least 90% land on one side.", between(share, 90, infinity)};
}

Claim worse_near_cusp(const Specimen& cusp) {
  const auto median_miss = [&](double from, double to) {
    return median_of(
        cusp.select(std::mem_fn(&Observation::miss), &Observation::true_gradient, from, to),
        itself);
  };
  const Batched near = median_miss(0, 0.2), far = median_miss(0.8, 1);
  return {"The correction loses accuracy as a cusp is approached (Figure 2).",
          fmt::format("It misses the true point by a median of {} σ on the fifth of the points "
                      "nearest the cusp, and by {} σ on the farthest fifth.",
                      rounded(measured(near)), rounded(measured(far))),
          "the first is at least twice the second.",
          between(measured(near - 2.0 * far), 1e-6, infinity)};
}

}  // namespace

void add_corrections(Findings& findings, const std::vector<Specimen>& conic_cusp_node,
                     const SingularPlan& plan, const Context& context) {
  Table table{"singularities-corrections",
              {"curve", "true_x", "true_y", "noisy_x", "noisy_y", "corrected_x", "corrected_y"}};
  Figure figure{
      table.name,
      fmt::format("One trial with σ = {}, close up, as in the paper's Figures 1, 2 and 4.",
                  plan.sigma),
      {},
      3};
  for (const Specimen& specimen : conic_cusp_node) {
    figure.panels.push_back(picture(specimen, plan, context, table));
  }
  findings.claims.push_back(consistent_bias(conic_cusp_node[0]));
  findings.claims.push_back(worse_near_cusp(conic_cusp_node[1]));
  findings.figures.push_back(figure);
  findings.tables.push_back(table);
}

}  // namespace locusfit::studies
