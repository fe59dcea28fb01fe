#include "plot/scene.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include <fmt/format.h>

#include <locusfit/framework/subset.hpp>

namespace locusfit::cli {
namespace {

// Okabe and Ito's colours, which colour-blind readers can tell apart.
constexpr const char *band_style =
                         "filledcurves closed fillcolor '#bfe0f5' fillstyle solid noborder",
                     *curve_style = "lines linecolor '#0072b2' linewidth 1.3",
                     *mesh_style = "lines linecolor '#8cc4e8' linewidth 0.7";

struct Extent {
  double low = std::numeric_limits<double>::infinity(), high = -low;

  void include(double x) {
    low = std::min(low, x);
    high = std::max(high, x);
  }
  double middle() const { return low <= high ? std::midpoint(low, high) : 0; }
  /// Never so small that an axis's ends can't be told apart.
  double size() const { return std::max(high - low, 1e-12 * std::abs(middle())); }
  Axis axis(std::string label, double size) const {
    const double half = size > 0 ? size / 2 : 1;
    return {std::move(label), middle() - half, middle() + half};
  }
};

std::string direction(const Spot& v) {
  const auto rounded = [&](int j) { return std::round(100 * v[j]) / 100 + 0.0; };
  return fmt::format("along ({}, {}, {})", rounded(0), rounded(1), rounded(2));
}

/// Such as " [mm]", where every heading ends so.
std::string common_unit(const std::vector<std::string>& headings) {
  const std::string& first = headings.front();
  const std::string unit = first.substr(std::min(first.find_first_of("[("), first.size()));
  const auto shares_it = [&](const std::string& heading) { return heading.ends_with(unit); };
  return !unit.empty() && std::ranges::all_of(headings, shares_it) ? " " + unit : "";
}

}  // namespace

Scene::Scene(const Fits& fits, std::size_t group, std::size_t most_points)
    : axis_names_(fits.file.axis_names) {
  const PointView all = fits.file.groups[group].points();
  Report fit = fits.reports[group];
  fit.inliers.clear();
  std::vector<double> coordinates;
  for (const std::size_t row : spread_ranks(all.size(), most_points)) {
    Mark& mark = marks_.emplace_back();
    for (int j = 0; j < all.dimension(); ++j) coordinates.push_back(mark.position[j] = all(row, j));
    mark.is_outlier = has_parameters(fit.status) && !fits.is_inlier(group, row);
    fit.inliers.push_back(mark.is_outlier ? 0 : 1);
  }

  if (has_parameters(fit.status)) {
    const PointView points(coordinates.data(), marks_.size(), all.dimension());
    outline_ = outline(fits.registry, fit, points);
    const std::vector<double> along = positions_along(outline_, points),
                              distances = fits.project(group, points).distances;
    for (std::size_t k = 0; k < marks_.size(); ++k) {
      marks_[k].along = along[k];
      marks_[k].distance = distances[k];
    }
  }

  for (std::size_t j = 0; j < centre_.size(); ++j) {
    Extent extent;
    for (const Mark& mark : marks_) {
      if (!mark.is_outlier) extent.include(mark.position[j]);
    }
    for (const Polyline& line : outline_.lines) {
      for (const Spot& vertex : line.vertices) extent.include(vertex[j]);
    }
    centre_[j] = extent.middle();
    reach_ = std::max(reach_, 1.5 * extent.size());
  }
}

bool Scene::is_in_view(const Mark& mark) const {
  const auto is_near = [&](double x, double centre) { return std::abs(x - centre) <= reach_; };
  return std::ranges::equal(mark.position, centre_, is_near);
}

std::size_t Scene::points_in_view() const {
  return std::ranges::count_if(marks_, [&](const Mark& mark) { return is_in_view(mark); });
}

void Scene::add_marks(Panel& panel, const auto& spot_of) const {
  const double size = marks_.size() > 1000 ? 0.2 : marks_.size() > 100 ? 0.3 : 0.45;
  const auto dots = [&](const char* colour) {
    return fmt::format("points pointtype 7 pointsize {} linecolor '{}'", size, colour);
  };
  Layer outliers{"outliers", dots("#e69f00"), {{}}}, inliers{"points", dots("#222222"), {{}}};
  for (const Mark& mark : marks_) {
    if (is_in_view(mark)) (mark.is_outlier ? outliers : inliers).runs[0].push_back(spot_of(mark));
  }
  panel.layers.insert(panel.layers.end(), {outliers, inliers});
}

Panel Scene::panel(std::vector<std::string> labels, double aspect, const auto& seen) const {
  Layer shape{"fit", outline_.is_surface ? mesh_style : curve_style};
  for (const Polyline& line : outline_.lines) {
    std::ranges::transform(line.vertices, std::back_inserter(shape.runs.emplace_back()), seen);
  }
  Panel panel{.axes = {}, .layers = {shape}};
  add_marks(panel, [&](const Mark& mark) { return seen(mark.position); });
  const bool would_hide_curve = !outline_.is_surface && marks_.size() > 300;
  if (would_hide_curve) std::ranges::rotate(panel.layers, panel.layers.begin() + 1);

  std::array<Extent, 3> extents;
  for (const Layer& layer : panel.layers) {
    for (const std::vector<Spot>& run : layer.runs) {
      for (const Spot& spot : run) {
        for (std::size_t j = 0; j < labels.size(); ++j) extents[j].include(spot[j]);
      }
    }
  }
  const double size =
      1.08 * std::max({extents[0].size() / aspect, extents[1].size(), extents[2].size()});
  for (std::size_t j = 0; j < labels.size(); ++j) {
    panel.axes.push_back(extents[j].axis(labels[j], j == 0 ? aspect * size : size));
  }
  return panel;
}

Panel Scene::view(double aspect, bool magnify) const {
  Panel result = panel(axis_names_, aspect, std::identity());
  double widest = 0;
  for (const Polyline& line : outline_.lines) {
    for (const double width : line.half_widths) widest = std::max(widest, width);
  }
  if (!(widest > 0)) return result;

  const double room = 0.03 * (result.axes[1].high - result.axes[1].low) / widest;
  const double factor = magnify && room > 5 && room < 1e6 ? round_down_nicely(room) : 1;
  Layer band{factor > 1 ? fmt::format("95% band (×{} on the left)", factor) : "95% band",
             band_style};
  for (const Polyline& line : outline_.lines) {
    std::vector<Spot>& polygon = band.runs.emplace_back(line.band);
    for (std::size_t i = 0; i < polygon.size(); ++i) {
      const Spot& vertex = line.vertices[std::min(i, polygon.size() - 1 - i)];
      for (int j = 0; j < 2; ++j) polygon[i][j] = std::lerp(vertex[j], polygon[i][j], factor);
    }
  }
  result.layers.insert(result.layers.begin(), band);
  return result;
}

Panel Scene::view_along(int axis, double aspect) const {
  const Spot &across = outline_.axes[axis == 0 ? 1 : 0], &up = outline_.axes[axis == 2 ? 1 : 2];
  return panel({direction(across), direction(up)}, aspect, [&](const Spot& x) {
    return Spot{std::inner_product(x.begin(), x.end(), across.begin(), 0.0),
                std::inner_product(x.begin(), x.end(), up.begin(), 0.0)};
  });
}

Panel Scene::residuals() const {
  Extent along, distances;
  for (const Mark& mark : marks_) {
    if (mark.is_outlier) continue;
    along.include(mark.along);
    for (const double side : {-1, 1}) distances.include(side * mark.distance);
  }
  const std::string unit = common_unit(axis_names_);
  const Axis x =
      along.axis((outline_.is_surface ? direction(outline_.axes[0]) : "along the curve") + unit,
                 1.06 * along.size());

  Layer band{"", band_style};
  for (const Polyline& line : outline_.lines) {
    std::vector<Spot>& polygon = band.runs.emplace_back();
    for (const double side : {-1, 1}) {
      for (std::size_t i = 0; i < line.half_widths.size(); ++i) {
        polygon.push_back({line.along[i], side * line.half_widths[i]});
      }
      std::ranges::reverse(polygon);
    }
  }
  Panel panel{{x, distances.axis("distance from the fit" + unit, 1.5 * distances.size())},
              {band, {"", curve_style, {{{x.low, 0}, {x.high, 0}}}}}};
  add_marks(panel, [](const Mark& mark) { return Spot{mark.along, mark.distance}; });
  return panel;
}

}  // namespace locusfit::cli
