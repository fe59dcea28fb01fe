#include "output/fit_text.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "output/rounding.hpp"

namespace locusfit::cli {
namespace {

struct Row {
  std::string label, text;
};
using Section = std::vector<Row>;

Section with_errors(const std::vector<NamedValue>& values) {
  std::vector<Rounded> rounded;
  std::size_t width = 0;
  for (const NamedValue& named : values) {
    rounded.push_back(round_to_error(named.value, named.std_error));
    width = std::max(width, rounded.back().value.size());
  }
  Section rows;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const auto& [value, error] = rounded[i];
    rows.push_back(
        {values[i].name, error.empty() ? value : fmt::format("{:>{}} ± {}", value, width, error)});
  }
  return rows;
}

Section parameters(const Report& fit) {
  Section rows = with_errors(fit.parameters);
  for (Row& row : rows) {
    if (std::ranges::contains(fit.fixed, row.label)) row.text += "  (fixed)";
    if (std::ranges::contains(fit.at_bounds, row.label)) row.text += "  (at its bound)";
  }
  return rows;
}

Section scatter(const Report& fit) {
  Section rows;
  if (!std::isnan(fit.sigma)) rows.push_back({"sigma", fmt::format("{:.3g}", fit.sigma)});
  if (!std::isnan(fit.rms)) rows.push_back({"rms", fmt::format("{:.3g}", fit.rms)});
  if (!std::isnan(fit.max_residual)) {
    rows.push_back(
        {"residuals", fmt::format("{:.3g} to {:.3g}", fit.min_residual, fit.max_residual)});
  }
  if (!std::isnan(fit.arc_degrees))
    rows.push_back({"arc", fmt::format("{:.3g}°", fit.arc_degrees)});
  std::string count = std::to_string(fit.n);
  if (has_parameters(fit.status) && fit.n_inliers != fit.n) {
    count += fmt::format(", {} used", fit.n_inliers);
  }
  if (fit.n_discounted > 0) count += fmt::format(", {} discounted", fit.n_discounted);
  rows.push_back({"n", count});
  if (!std::isnan(fit.threshold))
    rows.push_back({"threshold", fmt::format("{:.3g}", fit.threshold)});
  if (!std::isnan(fit.correlation)) {
    rows.push_back({"correlation", fmt::format("{:.2f} between neighbours", fit.correlation)});
  }
  if (std::abs(fit.widening - 1) >= 0.005)
    rows.push_back({"error bars", fmt::format("widened ×{:.2f}", fit.widening)});
  return rows;
}

Section particulars(const Report& fit, int dimension) {
  Section rows;
  if (!std::isnan(fit.chi_square)) {
    rows.push_back(
        {"chi-square", fmt::format("{:.1f} on {} degrees of freedom", fit.chi_square, fit.dof)});
  }
  if (!fit.type.empty()) rows.push_back({"type", std::string(fit.type)});
  if (fit.frame) rows.push_back({"frame", to_text(*fit.frame, dimension)});
  return rows;
}

}  // namespace

std::string to_text(const Frame& frame, int dimension) {
  const double* const origin = frame.origin.data();
  return fmt::format("origin ({}), scale {}", fmt::join(origin, origin + dimension, ", "),
                     frame.scale);
}

std::string to_text(const Report& fit, int dimension) {
  const std::vector<Section> sections =
      has_parameters(fit.status)
          ? std::vector{parameters(fit), scatter(fit), with_errors(fit.derived),
                        particulars(fit, dimension)}
          : std::vector<Section>{scatter(fit)};
  std::size_t width = 0;
  for (const Section& section : sections) {
    for (const Row& row : section) width = std::max(width, row.label.size());
  }

  std::string text = fmt::format("{} ({}): {}\n", fit.model, fit.estimator, to_string(fit.status));
  for (const Section& section : sections) {
    if (!section.empty()) text += '\n';
    for (const Row& row : section) text += fmt::format("  {:{}}  {}\n", row.label, width, row.text);
  }
  return text;
}

}  // namespace locusfit::cli
