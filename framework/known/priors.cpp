#include <algorithm>
#include <cmath>
#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <locusfit/framework/known/priors.hpp>
#include <locusfit/framework/refuse.hpp>
#include <locusfit/framework/status.hpp>

namespace locusfit {
namespace {

using Infos = std::span<const ParameterInfo>;

std::size_t index_of(const std::string& name, std::string_view model, Infos parameters) {
  const auto found = std::ranges::find(parameters, name, &ParameterInfo::name);
  if (found != parameters.end()) return found - parameters.begin();
  refuse("the {} has no parameter '{}'; choose from {}", model, name,
         listed(parameters, &ParameterInfo::name));
}

void check_value(double value, const ParameterInfo& parameter, const Bounds& bounds,
                 const char* what) {
  if (!std::isfinite(value) || (parameter.is_length && value <= 0)) {
    refuse("the {} of '{}' must be {}finite", what, parameter.name,
           parameter.is_length ? "positive and " : "");
  }
  if (value < bounds.low || value > bounds.high) {
    refuse("the {} of '{}', {}, lies outside its limits, {} to {}", what, parameter.name, value,
           bounds.low, bounds.high);
  }
}

void check_bounds(const Bounds& bounds, const ParameterInfo& parameter) {
  if (!(bounds.low <= bounds.high) || (bounds.low == bounds.high && std::isinf(bounds.low))) {
    refuse("the bounds of '{}' must run from low to high, not from {} to {}", parameter.name,
           bounds.low, bounds.high);
  }
  if (parameter.is_length && bounds.high <= 0) {
    refuse("'{}' is a length, so its upper bound must be positive", parameter.name);
  }
}

/// Typed components are rounded, so a length near 1 is made exact. Any others are then 0.
void complete_unit_vector(Priors& priors, Infos parameters) {
  std::vector<std::size_t> members;
  double fixed_square = 0, least_square = 0, most_square = 0;
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (!parameters[i].in_unit_vector) continue;
    members.push_back(i);
    const auto [low, high] = priors.bounds[i];
    least_square += std::pow(std::clamp(0.0, low, high), 2);
    most_square += std::max(low * low, high * high);
    if (priors.is_fixed(i)) fixed_square += low * low;
  }
  if (members.empty()) return;
  if (least_square > 1.002 || most_square < 0.998) {
    refuse("{} make a unit vector, but these values give it a length of {:.4g}",
           listed(members, [&](std::size_t i) { return parameters[i].name; }),
           std::sqrt(least_square > 1 ? least_square : most_square));
  }
  const auto is_fixed = [&](std::size_t i) { return priors.is_fixed(i); };
  // One component alone may be meant as it stands, as a slight tilt.
  const auto nonzero = std::ranges::count_if(
      members, [&](std::size_t i) { return is_fixed(i) && priors.bounds[i].low != 0; });
  const double whole = nonzero > 1 ? 0.998 : 1 - 1e-12;
  if (fixed_square < whole && !std::ranges::all_of(members, is_fixed)) return;
  const double length = std::abs(fixed_square - 1) < 1e-15 ? 1 : std::sqrt(fixed_square);
  for (const std::size_t i : members) {
    if (!is_fixed(i) && (priors.bounds[i].low > 0 || priors.bounds[i].high < 0)) {
      refuse("the fixed components of the unit vector leave '{}' at 0, outside its bounds",
             parameters[i].name);
    }
    const double value = is_fixed(i) ? priors.bounds[i].low / length : 0;
    priors.bounds[i] = {value, value};
  }
  --priors.fixed_freedom;  // The last component follows from the others.
}

void check_sliding_point(const Priors& priors, std::string_view model, Infos parameters) {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (!parameters[i].slides) continue;
    if (!priors.is_fixed(i)) return;
    names.push_back(parameters[i].name);
  }
  if (names.empty()) return;
  refuse(
      "the {} places ({}) along itself by the points' mean, so leave free the coordinate that "
      "runs most nearly along it",
      model, fmt::join(names, ", "));
}

}  // namespace

Priors checked_priors(const Known& known, std::string_view model, Infos parameters) {
  Priors priors{.bounds = std::vector<Bounds>(parameters.size()),
                .start = std::vector(parameters.size(), missing),
                .has_limits = !known.fixed.empty() || !known.bounds.empty(),
                .has_start = !known.start.empty()};
  for (const auto& [name, bounds] : known.bounds) {
    const std::size_t i = index_of(name, model, parameters);
    check_bounds(bounds, parameters[i]);
    priors.bounds[i] = bounds;
  }
  for (const auto& [name, value] : known.fixed) {
    const std::size_t i = index_of(name, model, parameters);
    check_value(value, parameters[i], priors.bounds[i], "fixed value");
    priors.bounds[i] = {value, value};
  }
  for (const auto& [name, value] : known.start) {
    const std::size_t i = index_of(name, model, parameters);
    check_value(value, parameters[i], priors.bounds[i], "start");
    priors.start[i] = value;
  }
  complete_unit_vector(priors, parameters);
  check_sliding_point(priors, model, parameters);
  for (std::size_t i = 0; i < parameters.size(); ++i)
    priors.fixed_freedom += priors.is_fixed(i) ? 1 : 0;
  return priors;
}

void refuse_known(std::string_view estimator) {
  refuse(
      "the estimator '{}' can't honour fixed, bounded or starting values; use adjusted, "
      "geometric or sampson",
      estimator);
}

}  // namespace locusfit
