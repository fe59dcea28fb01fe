#pragma once

#include <locusfit/framework/robust/mixture.hpp>
#include <locusfit/framework/robust/search.hpp>
#include <locusfit/framework/robust/selection.hpp>
#include <locusfit/framework/robust/support.hpp>

namespace locusfit {

/// Takes a candidate to all the points: trims, estimates the noise and refits, until they agree.
class Trimming {
 public:
  /// Every point must be used, and `threshold` is in the caller's units.
  Trimming(const Shapes& shapes, const PointData& data, const Candidate& candidate,
           std::optional<double> threshold);

  /// Empty unless the inliers stand out as a shape.
  std::optional<Selection> selection() &&;

 private:
  double width() const { return threshold_.value_or(natural_width_); }
  void settle();
  void find_supported(std::span<const double> root, double mean_leverage);
  Band band(double width) const;
  void estimate_noise();
  void keep_inliers();

  const Shapes& shapes_;
  PointData data_;
  Mixture mixture_;
  Shapes::Shape shape_;
  std::optional<double> threshold_;
  double unit_, reach_, rounding_, sigma_;
  double natural_width_;  ///< The one that suits the noise.
  std::vector<double> distances_, leverages_;
  std::vector<std::uint16_t> cells_;
  std::vector<Neighbour> supported_;
  std::vector<std::size_t> indices_;  ///< Of the inliers.
  Subset inliers_;
};

}  // namespace locusfit
