#include "studies/singular/specimen.hpp"

#include <locusfit/framework/threads.hpp>

namespace locusfit::studies {

Specimen::Specimen(std::string name, BezierCurve curve, const SingularPlan& plan,
                   const Context& context)
    : name(std::move(name)), curve(std::move(curve)), trials(plan.trials) {
  const ImplicitShape shape = implicitized(context.registry, this->curve);
  scene = scene_on(shape, this->curve.sample(plan.points));
  for_each_index(trials.size(), [&](std::size_t trial) {
    const auto noisy = scene.noisy(plan.sigma, {context.seed, trial});
    const auto corrected = shape.project(plan.method, noisy), feet = shape.project("exact", noisy);
    for (std::size_t i = 0; i < noisy.size(); ++i) {
      const Position miss = (1 / plan.sigma) * (corrected[i] - scene.points[i]);
      trials[trial].push_back({.true_gradient = norm(shape.gradient(scene.points[i])),
                               .gradient = norm(shape.gradient(noisy[i])),
                               .distance = norm(noisy[i] - corrected[i]) / plan.sigma,
                               .exact_distance = norm(noisy[i] - feet[i]) / plan.sigma,
                               .miss = norm(miss),
                               .offset = dot(miss, scene.normals[i])});
    }
  });
}

Groups Specimen::select(FunctionRef<double(const Observation&)> quantity, double Observation::* key,
                        double from, double to) const {
  std::vector<double> keys;
  for (const auto& trial : trials) {
    for (const Observation& point : trial) keys.push_back(point.*key);
  }
  const auto quantile = [&](double share) {
    const auto place = keys.begin() + std::lround(share * static_cast<double>(keys.size() - 1));
    std::ranges::nth_element(keys, place);
    return *place;
  };
  const double low = quantile(from), high = quantile(to);

  Groups groups(trials.size());
  for (std::size_t i = 0; i < trials.size(); ++i) {
    for (const Observation& point : trials[i]) {
      if (point.*key >= low && point.*key <= high) groups[i].push_back(quantity(point));
    }
  }
  return groups;
}

}  // namespace locusfit::studies
