// Figure 4: the residual against the gradient's norm, and what leaving out small gradients gains.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "studies/singular/specimen.hpp"

namespace locusfit::studies {
namespace {

constexpr auto residual = [](const Observation& x) { return square(x.distance); };
constexpr auto exact_residual = [](const Observation& x) { return square(x.exact_distance); };
constexpr auto distance_error = [](const Observation& x) { return x.distance - x.exact_distance; };

Panel against_gradient(const Specimen& specimen, const SingularPlan& plan, Table& table) {
  constexpr std::array edges{0.0, 0.001, 0.003, 0.01, 0.03, 0.06, 0.1, 0.15, 0.2,
                             0.3, 0.4,   0.5,   0.6,  0.7,  0.8,  0.9, 1.0};
  Series approximate{plan.method, "linespoints", 0}, exact{"exact", "linespoints", 1};
  for (std::size_t i = 1; i < edges.size(); ++i) {
    const auto in_bin = [&](const auto& quantity) {
      return specimen.select(quantity, &Observation::gradient, edges[i - 1], edges[i]);
    };
    const double gradient = median_of(in_bin(std::mem_fn(&Observation::gradient)), itself)[0];
    const Measured mean = measured(mean_of(in_bin(residual), itself)),
                   exact_mean = measured(mean_of(in_bin(exact_residual), itself));
    approximate.rows.push_back({gradient, mean.value});
    exact.rows.push_back({gradient, exact_mean.value});
    table.rows.push_back({specimen.name, edges[i], gradient, mean.value, mean.error,
                          exact_mean.value, exact_mean.error,
                          count_of(in_bin(distance_error), failed)});
  }
  return {specimen.name,
          "gradient norm at the noisy point",
          "mean residual / σ²",
          log_x + log_y + "set key top right; set offsets 0, 0, graph 0.25, 0",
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
      return mean_of(cubic.select(residual, &Observation::gradient, from, to), itself);
    };
    const Measured rise = measured(ratio(mean(0, 0.2), mean(0.8, 1)));
    parts.push_back(fmt::format("{} on the {}", rounded(rise), cubic.name));
    cases.push_back(between(rise, 1, infinity));
  }
  return {"The residual increases as the gradient's norm approaches 0 (Figure 4).",
          fmt::format("Mean residual of the fifth of the points with the smallest gradients, "
                      "over that of the fifth with the largest: {}.",
                      fmt::join(parts, ", ")),
          "each ratio is above 1.", overall(cases)};
}

Claim discount_helps(std::span<const Specimen> cubics) {
  std::vector<std::string> parts;
  std::vector<Ruling> cases;
  for (const Specimen& cubic : cubics) {
    const Batched before = error_without(cubic, 0), after = error_without(cubic, 0.2);
    parts.push_back(fmt::format("from {} σ to {} σ on the {} ({} σ without half)",
                                rounded(before[0]), rounded(after[0]), cubic.name,
                                rounded(error_without(cubic, 0.5)[0])));
    cases.push_back(between(measured(ratio(after, before)), 0, 1));
  }
  return {
      "Discounting points of small gradient makes the error metric more reliable (section 4.3).",
      fmt::format("Leaving out the fifth with the smallest gradients takes the distance's RMS "
                  "error {}.",
                  fmt::join(parts, ", and ")),
      "without that fifth, each error falls.", overall(cases)};
}

}  // namespace

void add_residuals(Findings& findings, std::span<const Specimen> cubics, const SingularPlan& plan) {
  Table residuals{"singularities-residuals",
                  {"curve", "quantile", "gradient_norm", "residual", "residual_error",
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
