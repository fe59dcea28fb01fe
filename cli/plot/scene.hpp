#pragma once

#include <locusfit/framework/outline.hpp>

#include "output/fits.hpp"
#include "plot/canvas.hpp"

namespace locusfit::cli {

/// What there is to draw of one group's fit, and the panels that show it.
class Scene {
 public:
  /// Takes at most `most_points`, spread evenly through the group.
  Scene(const Fits& fits, std::size_t group, std::size_t most_points);

  /// The points and the shape in the data's coordinates, at one scale, for a box of this width over
  /// height. Where `magnify` is set, a band that is too thin to see is drawn wider.
  Panel view(double aspect, bool magnify) const;
  /// A fit in space, seen along one of the outline's axes.
  Panel view_along(int axis, double aspect) const;
  /// Each point's distance from the shape, against its place along it.
  Panel residuals() const;

  bool has_shape() const { return !outline_.lines.empty(); }
  bool is_surface() const { return outline_.is_surface; }
  /// The points that view() shows: outliers far from the shape would leave no room for it.
  std::size_t points_in_view() const;

 private:
  struct Mark {
    Spot position;
    bool is_outlier;
    double along = missing, distance = missing;
  };

  bool is_in_view(const Mark& mark) const;
  Panel panel(std::vector<std::string> labels, double aspect, const auto& seen) const;
  void add_marks(Panel& panel, const auto& spot_of) const;

  std::vector<std::string> axis_names_;
  std::vector<Mark> marks_;
  Outline outline_;
  Spot centre_{};     ///< Of the shape and its inliers.
  double reach_ = 0;  ///< How far from there outliers are shown.
};

}  // namespace locusfit::cli
