#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "output/rounding.hpp"
#include "output/simulation.hpp"
#include "output/text_table.hpp"

namespace locusfit::cli {
namespace {

std::string with_error(double value, double error) {
  return std::isnan(value) ? "-" : round_to_error(value, error).text();
}

std::string not_ok(const Tally& tally) {
  std::vector<std::string> counts;
  for (std::size_t i = 1; i < status_count; ++i) {
    if (tally.statuses[i] > 0)
      counts.push_back(fmt::format("{} {}", tally.statuses[i], to_string(Status(i))));
  }
  return counts.empty() ? "none" : fmt::format("{}", fmt::join(counts, ", "));
}

Row run_summary(const std::string& estimator, const Tally& tally) {
  return {estimator, fmt::format("{:.3g}", 1e6 * tally.seconds / static_cast<double>(tally.trials)),
          std::to_string(tally.failed()), not_ok(tally)};
}

const Row run_headings{"", "µs a fit", "failed", "not ok"};

}  // namespace

std::string to_text(const Level<Tally>& level) {
  const Design& design = level.design;
  std::string text = fmt::format("sigma {}, {} points, {} trials\n", level.sigma, design.size(),
                                 level.results.front().trials);
  for (std::size_t i = 0; i < design.names.size(); ++i) {
    const double bound = level.sigma * design.kcr[i];
    std::vector<Row> rows{{"", "bias", "RMSE", "RMSE/KCR", "95% coverage"}};
    for (std::size_t e = 0; e < level.names.size(); ++e) {
      const Score score = level.results[e].score(i);
      rows.push_back({level.names[e], with_error(score.bias, score.bias_error),
                      with_error(score.rmse, score.rmse_error),
                      figure(score.rmse / bound, "{:.3f}"),
                      figure(100 * score.coverage, "{:.1f}%")});
    }
    // Rounding in the truth would only be noise here.
    const double truth = std::abs(design.truth[i]) < 1e-9 * bound ? 0 : design.truth[i];
    text += fmt::format("\n{} = {:.8g}, KCR bound {}\n{}", design.names[i], truth,
                        figure(bound, "{:.4g}"), table(rows));
  }
  std::vector<Row> rows{run_headings};
  for (std::size_t e = 0; e < level.names.size(); ++e)
    rows.push_back(run_summary(level.names[e], level.results[e]));
  return text + '\n' + table(rows);
}

std::string to_text(const Level<Defect>& level) {
  std::vector<Row> rows{{"", "median |D|", "mean |D|", "largest |D|", "failed"}};
  for (std::size_t m = 0; m < level.names.size(); ++m) {
    const Defect& defect = level.results[m];
    rows.push_back({level.names[m], figure(defect.median, "{:.2e}"), figure(defect.mean, "{:.2e}"),
                    figure(defect.largest, "{:.2e}"), std::to_string(defect.failed)});
  }
  return fmt::format("sigma {}, {} corrected points\n{}", level.sigma, level.results.front().points,
                     table(rows));
}

std::string to_text(const Comparison& comparison) {
  const Report& standard = comparison.entries.front().fit;
  std::string text = fmt::format("{}, {} points\n", standard.model, standard.n);
  constexpr std::size_t across = 3;  // Parameters in a table, so that it fits a terminal.
  for (std::size_t first = 0; first < standard.parameters.size(); first += across) {
    const std::size_t last = std::min(first + across, standard.parameters.size());
    std::vector<Row> rows{{""}};
    for (std::size_t i = first; i < last; ++i) rows[0].push_back(standard.parameters[i].name);
    if (first == 0) rows[0].insert(rows[0].end(), {"sigma", "status"});
    for (const auto& entry : comparison.entries) {
      const Report& fit = entry.fit;
      Row& row = rows.emplace_back(Row{fit.estimator});
      for (std::size_t i = first; i < last; ++i)
        row.push_back(with_error(fit.parameters[i].value, fit.parameters[i].std_error));
      if (first == 0)
        row.insert(row.end(), {figure(fit.sigma, "{:.3g}"), std::string(to_string(fit.status))});
    }
    text += '\n' + table(rows);
  }

  if (comparison.design) {
    std::vector<Row> rows{run_headings};
    rows[0].insert(rows[0].begin() + 1, {"relative RMSE", "least coverage"});
    for (const auto& [fit, tally, relative_rmse] : comparison.entries) {
      double coverage = missing;
      for (std::size_t i = 0; i < fit.parameters.size(); ++i)
        coverage = std::fmin(coverage, tally.score(i).coverage);
      Row& row = rows.emplace_back(run_summary(fit.estimator, tally));
      row.insert(row.begin() + 1,
                 {figure(relative_rmse, "{:.3f}"), figure(100 * coverage, "{:.1f}%")});
    }
    text += fmt::format(
        "\n{} trials of the {} fit's shape, at these points, with sigma {:.3g}\n\n{}",
        comparison.entries.front().tally.trials, standard.estimator, standard.sigma, table(rows));
  }
  return text + '\n' + comparison.conclusion + '\n';
}

}  // namespace locusfit::cli
