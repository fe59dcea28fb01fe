#pragma once

#include <vector>

#include <locusfit/framework/registry.hpp>

#include "input/point_file.hpp"

namespace locusfit::cli {

/// A file and its fits: all that the outputs of `fit` are made from.
struct Fits {
  const Registry& registry;
  const ModelInfo& model;
  const PointFile& file;
  std::vector<Report> reports;  ///< One for each group.

  /// Whether a group's fit rests on this row of it.
  bool is_inlier(std::size_t group, std::size_t row) const {
    const Report& fit = reports[group];
    const std::vector<double>& weights = file.groups[group].weights;
    return has_parameters(fit.status) && (fit.inliers.empty() || fit.inliers[row] != 0) &&
           (weights.empty() || weights[row] > 0);
  }

  /// For a fit that has parameters.
  Projections project(std::size_t group, const PointView& points, const Noise& noise = {}) const {
    const Report& fit = reports[group];
    return registry.project(model.name, "exact", values_of(fit.parameters), fit.frame, points,
                            noise);
  }
};

}  // namespace locusfit::cli
