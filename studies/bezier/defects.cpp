#include "studies/bezier/defects.hpp"

#include <locusfit/framework/threads.hpp>

namespace locusfit::studies {
namespace {

void add_level(Defects& results, double sigma, const std::vector<Scene>& scenes,
               const Context& context) {
  Groups defects(scenes.size()), excesses(scenes.size());
  for_each_index(scenes.size(), [&](std::size_t s) {
    const Scene& scene = scenes[s];
    const auto noisy = scene.noisy(sigma, noise_of(s, context));
    const auto corrected = scene.correct(results.method, noisy);
    for (std::size_t i = 0; i < noisy.size(); ++i) {
      const Position noise = noisy[i] - scene.points[i], step = noisy[i] - corrected[i];
      defects[s].push_back(2 * dot(step, noise - step));  // D, without the cancellation.
      excesses[s].push_back(norm(step) - norm(noise));
    }
    defects[s].resize(scene.gaps.size(), missing);
  });
  results.median.push_back(median_of(defects, magnitude));
  results.mean.push_back(mean_of(defects, magnitude));
  results.signed_mean.push_back(mean_of(defects, itself));
  results.distance_error.push_back((1 / sigma) * median_of(excesses, magnitude));
  results.failed.push_back(count_of(defects, failed));
  results.farther.push_back(count_of(excesses, [&](double x) { return x > 1e-3 * sigma; }));
}

double median_gap(const std::vector<Scene>& scenes) {
  Groups gaps(scenes.size());
  std::ranges::transform(scenes, gaps.begin(), &Scene::gaps);
  return median_of(gaps, itself)[0];
}

}  // namespace

DefectPlan DefectPlan::read(Options& options, const Registry& registry, const char* shapes,
                            const char* sigmas) {
  DefectPlan plan{.shapes = options.count("shapes", shapes, batch_count, 20'000),
                  .points = options.count("points", options.full_or_quick("100", "20"), 1, 10'000),
                  .degrees = options.counts("degrees", "2,3,4", lowest_degree, highest_degree),
                  .sigmas = options.numbers("sigmas", sigmas, 1e-5, 10),
                  .methods = options.methods("methods", "sampson,exact")};
  check_size("shapes × points", plan.shapes * plan.points);
  for (const std::string& method : plan.methods) check_method(registry, method);
  return plan;
}

std::vector<Scene> DefectPlan::scenes(const Family& family, int degree,
                                      const Context& context) const {
  std::vector<Scene> all(shapes);
  for_each_index(all.size(), [&](std::size_t s) {
    Random random(context.seed, s * (highest_degree + 1) + degree);
    all[s] = family.make(context.registry, degree, points, random);
  });
  return all;
}

Random noise_of(std::size_t scene, const Context& context) {
  return {context.seed, scene * (highest_degree + 1)};
}

Measured Defects::slope(const std::vector<Batched>& statistic, double from, double to) const {
  const auto first = std::ranges::lower_bound(sigmas, from) - sigmas.begin(),
             count = std::ranges::upper_bound(sigmas, to) - sigmas.begin() - first;
  return measured(log_slope(std::span(sigmas).subspan(first, count),
                            std::span(statistic).subspan(first, count)));
}

std::vector<Defects> measure_defects(const std::vector<Family>& families, const DefectPlan& plan,
                                     const Context& context) {
  double done = 0, total = 0;
  for (const Family& family : families) {
    total += static_cast<double>(family.methods.size() * plan.degrees.size() * plan.sigmas.size());
  }
  std::vector<Defects> all;
  for (const Family& family : families) {
    for (const int degree : plan.degrees) {
      const std::vector<Scene> scenes = plan.scenes(family, degree, context);
      for (const std::string& method : family.methods) {
        all.push_back({family.name, method, degree, plan.shapes * plan.points, median_gap(scenes),
                       plan.sigmas});
        for (const double sigma : plan.sigmas) {
          add_level(all.back(), sigma, scenes, context);
          context.progress(++done / total);
        }
      }
    }
  }
  return all;
}

}  // namespace locusfit::studies
