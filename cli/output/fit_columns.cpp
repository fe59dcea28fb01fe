#include "output/fit_columns.hpp"

#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "input/columns.hpp"
#include "output/plain_fields.hpp"

namespace locusfit::cli {
namespace {

FitCell to_cell(auto number) { return number; }
FitCell to_cell(const std::vector<std::string>& names) {
  return fmt::to_string(fmt::join(names, " "));
}

/// Calls cell(heading, value) for each column, or pair(named) for the two of a value that the model
/// names, so that the header and the rows can't disagree.
void for_each_column(const Report& fit, int frame_axes, const auto& cell, const auto& pair) {
  cell("model", fit.model);
  cell("estimator", fit.estimator);
  cell("status", std::string(to_string(fit.status)));
  for (const NamedValue& named : fit.parameters) pair(named);
  for (const NamedValue& named : fit.derived) pair(named);
  for (int axis = 0; axis < frame_axes; ++axis) {
    cell("frame_" + axis_name(axis, frame_axes), fit.frame ? fit.frame->origin[axis] : missing);
  }
  if (frame_axes > 0) cell("frame_scale", fit.frame ? fit.frame->scale : missing);
  for_each_plain_field([&](const char* name, auto member) { cell(name, to_cell(fit.*member)); });
  cell("type", std::string(fit.type));
  cell("message", fit.message);
  cell("warnings", fmt::to_string(fmt::join(fit.warnings, " | ")));
}

}  // namespace

std::vector<std::string> fit_headings(const Report& fit, int frame_axes) {
  std::set<std::string> taken{"group", "n_skipped"};
  const auto take = [&](std::string_view heading, const FitCell&) { taken.emplace(heading); };
  for_each_column(fit, frame_axes, take, [](const NamedValue&) {});

  std::vector<std::string> headings;
  const auto add = [&](std::string_view heading, const FitCell&) {
    headings.emplace_back(heading);
  };
  for_each_column(fit, frame_axes, add, [&](const NamedValue& named) {
    // A model is free to name a parameter n or status.
    std::string name = named.name;
    while (taken.contains(name) || taken.contains(name + "_std_error"))
      name.insert(0, "parameter_");
    for (const std::string& heading : {name, name + "_std_error"}) {
      taken.insert(headings.emplace_back(heading));
    }
  });
  return headings;
}

std::vector<FitCell> fit_cells(const Report& fit, int frame_axes) {
  std::vector<FitCell> cells;
  const auto add = [&](std::string_view, FitCell cell) { cells.push_back(std::move(cell)); };
  for_each_column(fit, frame_axes, add, [&](const NamedValue& named) {
    cells.insert(cells.end(), {named.value, named.std_error});
  });
  return cells;
}

}  // namespace locusfit::cli
