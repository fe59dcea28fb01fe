#include "ceres.hpp"

#include <benchmark/benchmark.h>

#include "field.hpp"
#include "peers.hpp"
#include "specimens.hpp"

using namespace locusfit;

double peers::ceres_circle(textbook::Points points) {
  const textbook::Circle start = textbook_taubin(points);
  return ceres_fit<Circle>({std::span(points.x, points.n), std::span(points.y, points.n)},
                           {start.cx, start.cy, start.radius});
}

void add_models_beside_ceres() {
  for_each_type(SpecimenModels{}, []<class M>() {
    const auto add = [](const std::string& fitter, auto fit) {
      const auto run = [=](benchmark::State& state) {
        const Specimen specimen = Specimen::of<M>();
        std::mt19937_64 random(1);
        const auto points = specimen.draw(10'000, random);
        double rms = 0;
        for ([[maybe_unused]] auto _ : state) rms = fit(specimen.view(points));
        state.counters["rms"] = rms;  // The two must agree.
      };
      benchmark::RegisterBenchmark((fitter + "/" + std::string(M::name) + "/10000").c_str(), run)
          ->Unit(benchmark::kMicrosecond);
    };
    add("geometric", [](const PointView& points) {
      return specimen_registry().fit(M::name, "geometric", points).rms;
    });
    // Ceres starts from the true shape, which costs it nothing.
    add("ceres",
        [](const PointView& points) { return peers::ceres_fit<M>(points, to_vec(M::example())); });
  });
}
