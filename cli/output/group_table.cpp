#include "output/group_table.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "output/fit_text.hpp"
#include "output/rounding.hpp"

namespace locusfit::cli {
namespace {

using Row = std::vector<std::string>;

std::string figure(double value, std::string_view form) {
  return std::isnan(value) ? "" : fmt::format(fmt::runtime(form), value);
}

Row row_of(const Group& group, const Report& fit) {
  Row row{printable(group.label), std::string(to_string(fit.status)), std::to_string(fit.n)};
  if (!has_parameters(fit.status)) return row;
  row.push_back(std::to_string(fit.n_inliers));
  for (const NamedValue& parameter : fit.parameters) {
    row.push_back(round_to_error(parameter.value, parameter.std_error).text());
  }
  row.push_back(figure(fit.sigma, "{:.3g}"));
  row.push_back(figure(fit.arc_degrees, "{:.0f}°"));
  row.push_back(fit.frame ? to_text(*fit.frame, static_cast<int>(group.axes.size())) : "");
  return row;
}

/// In characters, of which ± is one.
std::size_t width_of(std::string_view cell) {
  return std::ranges::count_if(cell, [](char byte) { return (byte & 0xC0) != 0x80; });
}

}  // namespace

std::string to_table(const Fits& fits) {
  Row header{"group", "status", "n", "used"};
  header.insert(header.end(), fits.model.parameters.begin(), fits.model.parameters.end());
  header.insert(header.end(), {"sigma", "arc", "frame"});

  std::vector<Row> rows{header};
  std::vector<std::size_t> widths(header.size());  // 0 for a column that no row fills.
  for (std::size_t group = 0; group < fits.reports.size(); ++group) {
    const Row& row = rows.emplace_back(row_of(fits.file.groups[group], fits.reports[group]));
    for (std::size_t j = 0; j < row.size(); ++j) {
      if (!row[j].empty()) widths[j] = std::max({widths[j], width_of(row[j]), header[j].size()});
    }
  }

  std::string text = fmt::format(
      "{} ({}): {} of {} ok\n\n", fits.model.name, fits.reports.front().estimator,
      std::ranges::count(fits.reports, Status::ok, &Report::status), fits.reports.size());
  for (const Row& row : rows) {
    for (std::size_t j = 0; j < row.size(); ++j) {
      if (widths[j] > 0) text += fmt::format("  {:{}}", row[j], widths[j]);
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

}  // namespace locusfit::cli
