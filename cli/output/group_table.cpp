#include "output/group_table.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "output/fit_text.hpp"
#include "output/rounding.hpp"
#include "output/text_table.hpp"

namespace locusfit::cli {
namespace {

Row row_of(const Group& group, const Report& fit) {
  Row row{printable(group.label), std::string(to_string(fit.status)), std::to_string(fit.n)};
  if (!has_parameters(fit.status)) return row;
  row.push_back(std::to_string(fit.n_inliers));
  for (const NamedValue& parameter : fit.parameters) {
    row.push_back(round_to_error(parameter.value, parameter.std_error).text());
  }
  row.push_back(figure(fit.sigma, "{:.3g}", ""));
  row.push_back(figure(fit.arc_degrees, "{:.0f}°", ""));
  row.push_back(fit.frame ? to_text(*fit.frame, static_cast<int>(group.axes.size())) : "");
  return row;
}

}  // namespace

std::string to_table(const Fits& fits) {
  Row header{"group", "status", "n", "used"};
  header.append_range(fits.model.parameters);
  header.insert(header.end(), {"sigma", "arc", "frame"});

  std::vector<Row> rows{header};
  for (std::size_t group = 0; group < fits.reports.size(); ++group) {
    rows.push_back(row_of(fits.file.groups[group], fits.reports[group]));
  }
  return fmt::format("{} ({}): {} of {} ok\n\n{}", fits.model.name, fits.reports.front().estimator,
                     std::ranges::count(fits.reports, Status::ok, &Report::status),
                     fits.reports.size(), table(rows, header.size()));
}

}  // namespace locusfit::cli
