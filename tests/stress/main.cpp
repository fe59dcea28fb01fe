// Fits random problems with every model and estimator, and fails if too many are wrong but `ok`.
// Usage: stress [CASES FOR EACH MODEL] [MODEL]. Naming a model lists its faults.
#include <atomic>
#include <cstdio>

#include <locusfit/framework/threads.hpp>

#include "cases.hpp"

namespace {

using namespace locusfit;
using stress::Case;

struct Count {
  std::atomic<int> fits = 0, not_finite = 0;
  std::atomic<int> geometric = 0, too_costly = 0;  ///< Of `ok` fits.
  std::atomic<int> sized = 0, missed = 0;          ///< Of `ok` default fits with 10 or more dof.
};

bool costs_more_than_truth(const Registry& registry, const Case& problem, const Report& fit) {
  double cost = 0;
  for (const double d :
       registry.project(fit.model, "exact", problem.truth, problem.frame, problem.points())
           .distances)
    cost += d * d;
  return fit.rms > (1 + 1e-6) * sqrt(cost / static_cast<double>(fit.n)) + 1e3 * problem.rounding;
}

bool misses_a_size(const Case& problem, const Report& fit) {
  return std::ranges::any_of(problem.sizes, [&](int i) {
    const NamedValue& size = fit.parameters[i];
    return abs(size.value - problem.truth[i]) > 10 * size.std_error + 1e-7 * size.value;
  });
}

/// Gives what is wrong with the fit, or null.
const char* judge(const Registry& registry, const Case& problem, const Report& fit, Count& count) {
  ++count.fits;
  if (fit.status != Status::ok) return nullptr;
  if (!std::ranges::all_of(values_of(fit.parameters), [](double x) { return std::isfinite(x); }))
    return ++count.not_finite, "not finite";
  if (fit.estimator == "geometric") {
    ++count.geometric;
    if (costs_more_than_truth(registry, problem, fit)) return ++count.too_costly, "too costly";
  }
  if (fit.estimator == "adjusted" && fit.dof >= 10 && !problem.sizes.empty()) {
    ++count.sized;
    if (misses_a_size(problem, fit)) return ++count.missed, "missed";
  }
  return nullptr;
}

void describe(std::size_t index, const char* fault, const Case& problem, const Report& fit) {
  const int i = problem.sizes.empty() ? 0 : problem.sizes[0];
  const double truth = problem.truth[i];
  std::printf(
      "case %zu %s: %zu points on %.3g degrees, noise %.2g, rounding %.2g; %s is %.3g ± %.2g of "
      "the truth, and sigma %.2g\n",
      index, fault, fit.n, problem.degrees, problem.noise, problem.rounding / truth,
      fit.parameters[i].name.c_str(), fit.parameters[i].value / truth,
      fit.parameters[i].std_error / truth, fit.sigma / truth);
}

}  // namespace

int main(int argc, char** argv) {
  const std::size_t cases = argc > 1 ? std::stoul(argv[1]) : 10'000;
  const Registry registry = builtin_registry();
  Count total;
  std::printf("%-16s %8s %11s %18s %18s\n", "model", "fits", "not finite", "too costly",
              "missed a size");
  for (const ModelInfo& model : registry.models()) {
    if (argc > 2 && model.name != argv[2]) continue;
    Count count;
    // A polynomial's fit takes a hundred times as long.
    for_each_index(model.needs_frame ? 1 + cases / square(model.parameters.size()) * 4 : cases,
                   [&](std::size_t index) {
                     std::mt19937_64 random(~index);
                     const Case problem = stress::draw_case(registry, model, random);
                     for (const std::string& estimator : registry.estimators_for(model.name)) {
                       const Report fit = registry.fit(model.name, estimator, problem.points());
                       const char* fault = judge(registry, problem, fit, count);
                       if (fault != nullptr && argc > 2) describe(index, fault, problem, fit);
                     }
                   });
    std::printf("%-16s %8d %11d %8d of %6d %8d of %6d\n", model.name.c_str(), +count.fits,
                +count.not_finite, +count.too_costly, +count.geometric, +count.missed,
                +count.sized);
    for (const auto member : {&Count::fits, &Count::not_finite, &Count::geometric,
                              &Count::too_costly, &Count::sized, &Count::missed})
      total.*member += count.*member;
  }
  std::printf("%-16s %8d %11d %8d of %6d %8d of %6d\n", "all", +total.fits, +total.not_finite,
              +total.too_costly, +total.geometric, +total.missed, +total.sized);
  return total.not_finite == 0 && 1000 * total.too_costly <= total.geometric &&
                 1000 * total.missed <= total.sized
             ? 0
             : 1;
}
