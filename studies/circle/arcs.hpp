// The geometry that both circle studies share: points equally spaced on an arc of the unit circle.
#pragma once

#include <locusfit/framework/simulation/design.hpp>

#include "studies/study.hpp"

namespace locusfit::studies {

/// The radius's place among a circle's parameters.
inline constexpr int radius = 2;

struct Arc {
  int points;
  double degrees;

  Design design(const Registry& registry) const;
  /// The paper calls a semicircle long, and a quadrant short.
  bool is_long() const { return degrees >= 180; }
  bool is_short() const { return degrees <= 90; }
};

struct ArcPlan {
  std::vector<int> points;
  std::vector<double> arcs;
  std::vector<std::string> estimators;
  int trials;

  static ArcPlan read(Options& options, const Registry& registry, const char* points,
                      const char* estimators, const char* trials);

  /// Each estimator's place in the list, or −1.
  int index_of(std::string_view estimator) const;
};

/// Two estimators, of which the first is said to have the smaller error.
using Ranking = std::pair<std::string_view, std::string_view>;

}  // namespace locusfit::studies
