#include "studies/circle/arcs.hpp"

#include <algorithm>

namespace locusfit::studies {

Design Arc::design(const Registry& registry) const {
  const std::array unit_circle{0.0, 0.0, 1.0};
  const std::vector<double> traced = registry.trace("circle", unit_circle, points, degrees);
  return registry.design("circle", unit_circle, {}, PointView(traced.data(), points, 2));
}

ArcPlan ArcPlan::read(Options& options, const Registry& registry, const char* points,
                      const char* estimators, const char* trials) {
  ArcPlan plan{.points = options.counts("points", points, 5, 10'000),
               .arcs = options.numbers("arcs", "90,180,270,360", 10, 360),
               .estimators = options.methods("estimators", estimators),
               .trials = options.count("trials", trials, 100, 1'000'000'000)};
  for (const std::string& estimator : plan.estimators) registry.check("circle", estimator);
  return plan;
}

int ArcPlan::index_of(std::string_view estimator) const {
  const auto found = std::ranges::find(estimators, estimator);
  return found == estimators.end() ? -1 : static_cast<int>(found - estimators.begin());
}

}  // namespace locusfit::studies
