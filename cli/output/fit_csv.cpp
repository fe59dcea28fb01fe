#include "output/fit_csv.hpp"

#include <algorithm>
#include <array>

#include "output/csv_row.hpp"

namespace locusfit::cli {
namespace {

/// Calls cell(heading, value) for each column, so that the header and the rows can't disagree.
void for_each_cell(const Fits& fits, std::size_t group, const auto& cell) {
  const Report& fit = fits.reports[group];
  if (fits.file.is_grouped) cell("group", fits.file.groups[group].label);
  cell("model", fit.model);
  cell("estimator", fit.estimator);
  cell("status", to_string(fit.status));
  for (const auto* values : {&fit.parameters, &fit.derived}) {
    for (const auto& [name, value, std_error] : *values) {
      // A model is free to name a parameter n or sigma.
      constexpr std::array taken{"n", "sigma", "rms", "threshold", "correlation", "type"};
      const std::string heading = std::ranges::count(taken, name) > 0 ? "parameter_" + name : name;
      cell(heading, value);
      cell(heading + "_std_error", std_error);
    }
  }
  if (fits.model.needs_frame) {
    const int dimension = fits.model.dimension;
    for (int axis = 0; axis < dimension; ++axis) {
      cell("frame_" + axis_name(axis, dimension), fit.frame ? fit.frame->origin[axis] : missing);
    }
    cell("frame_scale", fit.frame ? fit.frame->scale : missing);
  }
  cell("n", fit.n);
  cell("n_inliers", fit.n_inliers);
  cell("dof", fit.dof);
  cell("sigma", fit.sigma);
  cell("rms", fit.rms);
  cell("chi_square", fit.chi_square);
  cell("min_residual", fit.min_residual);
  cell("max_residual", fit.max_residual);
  cell("arc_degrees", fit.arc_degrees);
  cell("threshold", fit.threshold);
  cell("correlation", fit.correlation);
  cell("widening", fit.widening);
  cell("fixed", fmt::to_string(fmt::join(fit.fixed, " ")));
  cell("at_bounds", fmt::to_string(fmt::join(fit.at_bounds, " ")));
  cell("type", fit.type);
  cell("message", fit.message);
  cell("warnings", fmt::to_string(fmt::join(fit.warnings, " | ")));
}

}  // namespace

void write_fits_csv(std::ostream& out, const Fits& fits) {
  CsvRow row;
  for_each_cell(fits, 0, [&](std::string_view heading, const auto&) { row.add(heading); });
  row.write(out);
  for (std::size_t group = 0; group < fits.reports.size() && out; ++group) {
    for_each_cell(fits, group, [&](std::string_view, const auto& value) { row.add(value); });
    row.write(out);
  }
}

}  // namespace locusfit::cli
