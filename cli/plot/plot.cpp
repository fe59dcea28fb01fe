#include "plot/plot.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "output/rounding.hpp"
#include "plot/scene.hpp"

namespace locusfit::cli {
namespace {

constexpr double page_width = 1000, margin = 20;
constexpr std::size_t most_points = 20'000, most_groups = 20, group_columns = 4;

std::string points_used(const Report& fit) {
  return has_parameters(fit.status) && fit.n_inliers < fit.n
             ? fmt::format("{} of {} points", fit.n_inliers, fit.n)
             : fmt::format("{} points", fit.n);
}

/// The parameters in lines that fit the page. Coefficients mean nothing without their frame.
std::vector<std::string> parameter_lines(const Report& fit) {
  std::vector<std::string> lines;
  if (!has_parameters(fit.status) || fit.frame) return lines;
  for (const auto& [name, value, std_error] : fit.parameters) {
    const std::string item = fmt::format("{} = {}", name, round_to_error(value, std_error).text());
    if (lines.empty() || lines.back().size() + item.size() > 125) {
      lines.push_back(item);
    } else {
      lines.back() += ",  " + item;
    }
  }
  return lines;
}

void note_omission(Picture& picture, std::size_t shown, std::size_t all, std::string_view what) {
  if (shown == all) return;
  picture.omissions.push_back(fmt::format("the picture shows {} of {} {}", shown, all, what));
}

Picture plot_one(const Fits& fits, const PictureFormat& format) {
  const Report& fit = fits.reports.front();
  const Scene scene(fits, 0, most_points);
  const std::vector<std::string> lines = parameter_lines(fit);
  const bool is_flat = fits.model.dimension == 2;
  const double top = 52 + 20 * static_cast<double>(lines.size()), side = 390, left = 95,
               right = 590;
  const double lower = top + side + 70, lower_height = 290;
  const bool has_lower_row = !is_flat && scene.has_shape();

  Canvas canvas(format, page_width, (has_lower_row ? lower + lower_height : top + side) + 80);
  canvas.write(fmt::format("{} ({}): {}, {}", fit.model, fit.estimator, to_string(fit.status),
                           points_used(fit)),
               margin, 22, 1.25);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    canvas.write(lines[i], margin, 48 + 20 * static_cast<double>(i));
  }
  canvas.draw(scene.view(1, true), {left, top, side, side});
  if (scene.has_shape()) canvas.draw(scene.residuals(), {right, top, side, side});
  if (has_lower_row) {
    canvas.draw(scene.view_along(0, side / lower_height), {left, lower, side, lower_height});
    canvas.draw(scene.view_along(2, side / lower_height), {right, lower, side, lower_height});
  }

  Picture picture{std::move(canvas).finish(), {}};
  note_omission(picture, scene.points_in_view(), fit.n, "points");
  return picture;
}

/// A cell for each group: its shape, with its residuals below.
Picture plot_groups(const Fits& fits, const PictureFormat& format) {
  const std::size_t count = std::min(fits.reports.size(), most_groups);
  const std::size_t rows = (count + group_columns - 1) / group_columns;
  const double top = 44, side = 170, cell_width = (page_width - margin) / group_columns,
               cell_height = 305;
  const bool is_flat = fits.model.dimension == 2;

  Canvas canvas(format, page_width, top + cell_height * static_cast<double>(rows) + 30);
  canvas.write(fmt::format("{} ({}): each group's fit, with the residuals along it",
                           fits.model.name, fits.reports.front().estimator),
               margin, 22, 1.25);
  std::size_t shown = 0, all = 0;
  for (std::size_t group = 0; group < count; ++group) {
    const Report& fit = fits.reports[group];
    const Scene scene(fits, group, most_points / count);
    const auto [row, column] = std::pair(group / group_columns, group % group_columns);
    const double x = 75 + cell_width * static_cast<double>(column),
                 y = top + cell_height * static_cast<double>(row);
    const std::string verdict =
        fit.status == Status::ok ? "" : fmt::format(": {}", to_string(fit.status));
    const std::string label = printable(fits.file.groups[group].label);
    canvas.write(fmt::format("{:.{}}{}", label, 26 - verdict.size(), verdict), x, y + 12);

    // In space, a surface is seen end-on and a curve face-on.
    Panel shape = is_flat || !scene.has_shape() ? scene.view(1, false)
                                                : scene.view_along(scene.is_surface() ? 0 : 2, 1);
    shape.axes.resize(2);
    for (Axis& axis : shape.axes) axis.label.clear();
    canvas.draw(shape, {x, y + 24, side, side});
    if (scene.has_shape()) {
      Panel residuals = scene.residuals();
      for (Axis& axis : residuals.axes) axis.label.clear();
      canvas.draw(residuals, {x, y + side + 52, side, 54});
    }
    shown += scene.points_in_view();
    all += fit.n;
  }

  Picture picture{std::move(canvas).finish(), {}};
  note_omission(picture, count, fits.reports.size(), "groups");
  note_omission(picture, shown, all, "points of its groups");
  return picture;
}

}  // namespace

void check_plot(const std::filesystem::path& file, const ModelInfo& model) {
  format_of(file);
  if (model.dimension != 2 && model.dimension != 3) {
    throw std::invalid_argument("--plot draws only models of two or three dimensions");
  }
}

Picture plot(const Fits& fits, const std::filesystem::path& file) {
  return (fits.file.is_grouped ? plot_groups : plot_one)(fits, format_of(file));
}

}  // namespace locusfit::cli
