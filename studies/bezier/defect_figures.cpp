#include <cctype>
#include <numeric>

#include <fmt/format.h>

#include "studies/bezier/defect_findings.hpp"

namespace locusfit::studies {
namespace {

using Statistic = std::vector<Batched> Defects::*;

/// Through the first point of a series.
Series power_law(const Series& series, int power) {
  const double x = series.rows.front()[0], y = series.rows.front()[1], end = series.rows.back()[0];
  return {power == 1 ? "∝ σ, as published" : "∝ σ³",
          power == 1 ? "lines dashtype 2" : "lines dashtype 3",
          -1,
          {{x, y}, {end, y * pow(end / x, power)}}};
}

Panel panel(const std::vector<Defects>& degrees, Statistic statistic, const char* label) {
  Panel panel{degrees[0].family + ", " + degrees[0].method, "noise σ", label,
              log_x + log_y + "set autoscale xfix"};
  for (const Defects& results : degrees) {
    Series series{fmt::format("degree {}", results.degree), "linespoints",
                  results.degree - lowest_degree};
    for (std::size_t i = 0; i < results.sigmas.size(); ++i) {
      series.rows.push_back({results.sigmas[i], (results.*statistic)[i][0]});
    }
    panel.series.push_back(series);
  }
  if (degrees[0].method == "sampson") {
    for (const int power : {1, 3}) panel.series.push_back(power_law(panel.series[0], power));
  }
  return panel;
}

Figure figure(std::string_view study, const std::vector<Defects>& all, const std::string& method) {
  std::string name = fmt::format("{}-{}", study, method.substr(0, 100));
  std::ranges::replace_if(name, [](unsigned char c) { return std::isalnum(c) == 0; }, '-');
  Figure figure{name, fmt::format("The Pythagorean defect D of the method '{}'. ", method)};
  figure.caption += method == "exact"
                        ? "It is only rounding, except at points that the noise has carried "
                          "nearer to another part of the shape. Those make up the mean."
                        : "The few points near a singularity dominate the mean.";
  std::string family;
  for (const Defects& results : results_of(all, method)) {
    if (std::exchange(family, results.family) == results.family) continue;
    const auto degrees = results_of(all, method, family);
    figure.panels.push_back(panel(degrees, &Defects::median, "median of |D|"));
    figure.panels.push_back(panel(degrees, &Defects::mean, "mean of |D|"));
  }
  return figure;
}

Table levels(std::string_view study, const std::vector<Defects>& all) {
  Table table{
      std::string(study),
      {"shape", "degree", "method", "sigma", "points", "failed", "farther_than_truth",
       "median_abs_defect", "median_abs_defect_error", "mean_abs_defect", "mean_abs_defect_error",
       "mean_defect", "mean_defect_error", "median_distance_error_over_sigma", "median_gap"}};
  for (const Defects& r : all) {
    for (std::size_t i = 0; i < r.sigmas.size(); ++i) {
      const Measured median = measured(r.median[i]), mean = measured(r.mean[i]),
                     signed_mean = measured(r.signed_mean[i]);
      table.rows.push_back({r.family, r.degree, r.method, r.sigmas[i], r.points, r.failed[i],
                            r.farther[i], median.value, median.error, mean.value, mean.error,
                            signed_mean.value, signed_mean.error, r.distance_error[i][0],
                            r.median_gap});
    }
  }
  return table;
}

Table slopes(std::string_view study, const std::vector<Defects>& all) {
  Table table{
      fmt::format("{}-slopes", study),
      {"shape", "degree", "method", "median_small_sigma", "median_large_sigma", "mean_small_sigma",
       "mean_large_sigma", "signed_mean", "failed"},
      fmt::format("Fitted powers of σ in the defect, where small is σ ≤ {} and large is "
                  "σ ≥ {}, and the corrections that failed. The last two columns are over all σ.",
                  small_sigma, large_sigma)};
  for (const Defects& r : all) {
    auto& row = table.rows.emplace_back(std::vector<Cell>{r.family, r.degree, r.method});
    for (const Measured& slope :
         {r.slope(r.median, 0, small_sigma), r.slope(r.median, large_sigma, infinity),
          r.slope(r.mean, 0, small_sigma), r.slope(r.mean, large_sigma, infinity),
          r.slope(r.signed_mean, 0, infinity)}) {
      row.emplace_back(r.method == "exact" ? missing : slope.value);  // Rounding has no slope.
    }
    row.emplace_back(std::reduce(r.failed.begin(), r.failed.end()));
  }
  return table;
}

}  // namespace

void add_defects(Findings& findings, std::string_view study, const std::vector<Defects>& all,
                 const DefectPlan& plan) {
  for (const auto& method : plan.methods) findings.figures.push_back(figure(study, all, method));
  findings.tables.push_back(levels(study, all));
  findings.tables.push_back(slopes(study, all));
}

}  // namespace locusfit::studies
