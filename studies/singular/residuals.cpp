// Figure 4: the residual against the gradient's norm, and what leaving out small gradients gains.
#include <fmt/format.h>

#include "studies/singular/specimen.hpp"

namespace locusfit::studies {
namespace {

constexpr auto residual = [](const Observation& x) { return square(x.distance); };
constexpr auto exact_residual = [](const Observation& x) { return square(x.exact_distance); };
constexpr auto distance_error = [](const Observation& x) { return x.distance - x.exact_distance; };

Panel against_gradient(const Specimen& specimen, const SingularPlan& plan, Table& table) {
  Series approximate{plan.method, "points", 0}, exact{"exact", "points pointtype 6", 1};
  for (std::size_t i = 0; i < specimen.scene.points.size(); ++i) {
    Groups ours, true_ones;
    for (const auto& trial : specimen.trials) {
      ours.push_back({residual(trial[i])});
      true_ones.push_back({exact_residual(trial[i])});
    }
    const double gradient = specimen.trials[0][i].true_gradient;
    const Measured mean = measured(mean_of(ours, itself)),
                   exact_mean = measured(mean_of(true_ones, itself));
    approximate.rows.push_back({gradient, mean.value});
    exact.rows.push_back({gradient, exact_mean.value});
    table.rows.push_back({specimen.name, i, gradient, mean.value, mean.error, exact_mean.value,
                          exact_mean.error, count_of(ours, failed) + count_of(true_ones, failed)});
  }
  return {specimen.name,
          "gradient norm at the true point",
          "mean squared distance / σ²",
          log_x + "set yrange [0:*]; set offsets 0, 0, graph 0.2, 0",
          {approximate, exact}};
}

/// The distance's RMS error, without that share of the points whose gradients are smallest.
Batched error_without(const Specimen& specimen, double share) {
  return rms_of(specimen.select(distance_error, &Observation::gradient, share, 1));
}

Panel against_discount(const Specimen& specimen, const SingularPlan& plan, Table& table) {
  Series series{plan.method, "linespoints", 0};
  for (const int percent : {0, 1, 2, 5, 10, 20, 30, 40, 50, 60, 70}) {
    const Measured error = measured(error_without(specimen, percent / 100.0));
    series.rows.push_back({1.0 * percent, error.value});
    table.rows.push_back({specimen.name, percent, error.value, error.error});
  }
  return {specimen.name,
          "points left out, smallest gradient first (%)",
          "RMS error of the distance / σ",
          "set yrange [0:*]; set key top right",
          {series}};
}

Claim residual_rises(std::span<const Specimen> cubics) {
  std::vector<std::string> parts;
  std::vector<Ruling> cases;
  for (const Specimen& cubic : cubics) {
    const auto mean = [&](double from, double to) {
      return mean_of(cubic.select(residual, &Observation::true_gradient, from, to), itself);
    };
    const Measured rise = measured(ratio(mean(0, 0.2), mean(0.8, 1)));
    parts.push_back(fmt::format("{} on the {}", rounded(rise), cubic.name));
    cases.push_back(between(rise, 1, infinity));
  }
  return {"The residual increases as the gradient's norm approaches 0 (Figure 4).",
          fmt::format("Mean residual of the fifth of the true points with the smallest gradients, "
                      "over that of the fifth with the largest: {}.",
                      fmt::join(parts, ", ")),
          "each ratio is above 1.", overall(cases)};
}

Claim discount_helps(std::span<const Specimen> cubics) {
  std::vector<std::string> parts;
  std::vector<Ruling> cases;
  for (const Specimen& cubic : cubics) {
    const Batched before = error_without(cubic, 0), after = error_without(cubic, 0.2);
    parts.push_back(fmt::format("from {} σ to {} σ on the {}", rounded(measured(before)),
                                rounded(measured(after)), cubic.name));
    cases.push_back(between(measured(ratio(after, before)), 0, 1));
  }
  return {
      "Discounting points of small gradient makes the error metric more reliable (section 4.3).",
      fmt::format("Leaving out the fifth with the smallest gradients takes the distance's RMS "
                  "error {}.",
                  fmt::join(parts, ", and ")),
      "each error falls.", overall(cases)};
}

}  // namespace

void add_residuals(Findings& findings, std::span<const Specimen> cubics, const SingularPlan& plan) {
  Table residuals{"singularities-residuals",
                  {"curve", "point", "gradient_norm", "residual", "residual_error",
                   "exact_residual", "exact_residual_error", "failed"}};
  Table discounts{"singularities-discounts",
                  {"curve", "percent_left_out", "rms_distance_error", "error"}};
  Figure figure{residuals.name,
                "Above: the residual against the gradient's norm, as in the paper's Figure 4. "
                "Below: how far it is from the exact distance, as points are discounted."};
  for (const auto& cubic : cubics)
    figure.panels.push_back(against_gradient(cubic, plan, residuals));
  for (const auto& cubic : cubics)
    figure.panels.push_back(against_discount(cubic, plan, discounts));
  findings.claims.push_back(residual_rises(cubics));
  findings.claims.push_back(discount_helps(cubics));
  findings.figures.push_back(figure);
  findings.tables.push_back(residuals);
  findings.tables.push_back(discounts);
}

}  // namespace locusfit::studies
