// Times every model and estimator, in each way that they can be used, on one thread.
// Usage: locusfit_sweep [a regular expression for the rows]
#include <chrono>
#include <cstdio>
#include <regex>

#include "specimens.hpp"

namespace {

using namespace locusfit;

constexpr std::array<std::size_t, 4> sizes{20, 100, 10'000, 1'000'000};

struct Problem {
  std::vector<double> clean, cluttered, weights, covariances;

  Problem(const Specimen& specimen, std::size_t n, std::mt19937_64& random)
      : clean(specimen.draw(n, random)), cluttered(specimen.draw(n, random, n / 10)) {
    std::uniform_real_distribution<double> about_one(0.5, 1.5);
    for (std::size_t i = 0; i < n; ++i) {
      weights.push_back(about_one(random));
      for (int j = 0; j < specimen.dimension; ++j) {
        for (int k = j; k < specimen.dimension; ++k)
          covariances.push_back(j == k ? about_one(random) : 0.3 * (about_one(random) - 1));
      }
    }
  }
};

FitOptions options_for(const Specimen& specimen, const std::string& estimator,
                       std::string_view use) {
  FitOptions options{estimator};
  if (use == "robust") options.robust.emplace();
  if (use != "fixed") return options;
  // A coefficient holds only in the fit's own frame.
  std::mt19937_64 random(1);
  const auto points = specimen.draw(1000, random);
  const Report fit = specimen_registry().fit(specimen.model, estimator, specimen.view(points));
  options.known.fixed[fit.parameters[0].name] =
      fit.frame ? fit.parameters[0].value : specimen.truth[0];
  return options;
}

/// The mean over the problems, in the best of a few rounds. Prints a star unless all are `ok`.
double print_time(const Fitter& fitter, const Specimen& specimen, std::string_view use,
                  const std::vector<Problem>& problems) {
  using Clock = std::chrono::steady_clock;
  double best = infinity, spent = 0;
  bool all_ok = true;
  for (int round = 0; round < 20 && spent < 0.03; ++round) {
    const auto start = Clock::now();
    for (const Problem& problem : problems) {
      Noise noise;
      if (use == "weights") noise.weights = problem.weights;
      if (use == "covariances") noise.covariances = problem.covariances;
      const auto points = specimen.view(use == "robust" ? problem.cluttered : problem.clean);
      all_ok &= fitter.fit(points, noise).status == Status::ok;
    }
    const double seconds = std::chrono::duration<double>(Clock::now() - start).count();
    best = min(best, seconds / static_cast<double>(problems.size()));
    spent += seconds;
  }
  std::printf(" %10.1f%c", 1e6 * best, all_ok ? ' ' : '*');
  return best;
}

void sweep(const Specimen& specimen, const std::regex& wanted) {
  const Registry& registry = specimen_registry();
  std::map<std::size_t, std::vector<Problem>> problems;
  for (const MethodInfo& estimator : registry.estimators()) {
    if (!std::ranges::contains(registry.estimators_for(specimen.model), estimator.name)) continue;
    for (const std::string use : {"plain", "weights", "covariances", "fixed", "robust"}) {
      const std::string row = specimen.model + " " + estimator.name + " " + use;
      if (!std::regex_search(row, wanted) || (use == "fixed" && !estimator.honours_known)) continue;
      const Fitter fitter =
          registry.fitter(specimen.model, options_for(specimen, estimator.name, use));
      std::printf("%-50s", row.c_str());
      for (const std::size_t n : sizes) {
        std::mt19937_64 random(n);
        while (problems[n].size() < (n <= 100 ? 8 : 1))
          problems[n].emplace_back(specimen, n, random);
        // A hundred times as many points would take too long.
        if (print_time(fitter, specimen, use, problems[n]) > 0.005 && n > 100) break;
      }
      std::printf("\n");
    }
  }
}

}  // namespace

int main(int argc, char** argv) {
  const std::regex wanted(argc > 1 ? argv[1] : "");
  set_threads(1);
  std::printf("%-50s", "Microseconds; a star where a fit was not ok");
  for (const std::size_t n : sizes) std::printf(" %10zu ", n);
  std::printf("\n");
  for_each_type(SpecimenModels{}, [&]<class M>() { sweep(Specimen::of<M>(), wanted); });
}
