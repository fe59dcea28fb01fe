// Times locusfit and its peers on the same points, on one thread, and prints the ratios.
#include <functional>
#include <numbers>
#include <random>

#include <benchmark/benchmark.h>

#include <locusfit/locusfit.hpp>

#include "field.hpp"
#include "peers.hpp"
#include "ratios.hpp"
#include "specimens.hpp"

namespace {

using namespace locusfit;

struct Arc {
  std::vector<double> x, y;
  std::vector<float> xy;

  PointView view() const { return {x, y}; }
  textbook::Points plain() const { return {x.data(), y.data(), x.size()}; }
};

struct Geometry {
  double a, b, degrees, sigma;

  Arc draw(std::size_t n, std::mt19937_64& random) const {
    std::normal_distribution<double> noise(0, sigma);
    Arc arc;
    for (std::size_t i = 0; i < n; ++i) {
      const double share = static_cast<double>(i) / static_cast<double>(n - 1);
      const double t = share * degrees * std::numbers::pi / 180;
      const double u = a * cos(t), v = b * sin(t);
      arc.x.push_back(320 + u * cos(0.4) - v * sin(0.4) + noise(random));
      arc.y.push_back(240 + u * sin(0.4) + v * cos(0.4) + noise(random));
      arc.xy.insert(arc.xy.end(), {static_cast<float>(arc.x[i]), static_cast<float>(arc.y[i])});
    }
    return arc;
  }
};

/// Small fits take turns on many sets of points, so that no lucky set or learnt branch counts.
void add(const std::string& name, Geometry geometry, std::initializer_list<int> sizes, auto fit) {
  for (const int n : sizes) {
    benchmark::RegisterBenchmark((name + "/" + std::to_string(n)).c_str(), [=](benchmark::State&
                                                                                   state) {
      std::mt19937_64 random(1);
      std::vector<Arc> arcs(n <= 100 ? 64 : n <= 10'000 ? 4 : 1);
      for (Arc& arc : arcs) arc = geometry.draw(n, random);
      std::size_t turn = 0;
      for ([[maybe_unused]] auto _ : state)
        benchmark::DoNotOptimize(fit(arcs[turn++ & (arcs.size() - 1)]));
    })->Unit(benchmark::kMicrosecond);
  }
}

void add_circles() {
  const auto time = [](const std::string& name, auto fit) {
    add("circle/" + name, {100, 100, 120, 1}, {100, 10'000, 1'000'000}, fit);
  };
  time("estimate taubin", [](const Arc& arc) { return estimate<Circle>(arc.view(), Taubin{}); });
  time("textbook taubin", [](const Arc& arc) { return peers::textbook_taubin(arc.plain()); });
  time("fit geometric", [](const Arc& arc) { return fit<Circle>(arc.view(), Geometric{}); });
  time("estimate geometric",
       [](const Arc& arc) { return estimate<Circle>(arc.view(), Geometric{}); });
  time("textbook geometric", [](const Arc& arc) { return peers::textbook_geometric(arc.plain()); });
  time("fit adjusted", [](const Arc& arc) { return fit<Circle>(arc.view()); });
  time("ceres", [](const Arc& arc) { return peers::ceres_circle(arc.plain()); });
}

void add_ellipses() {
  using enum peers::OpenCvFit;
  const auto time = [](const std::string& name, auto fit) {
    add("ellipse/" + name, {100, 50, 240, 1}, {20, 100, 10'000, 1'000'000}, fit);
  };
  time("estimate taubin", [](const Arc& arc) { return estimate<Ellipse>(arc.view(), Taubin{}); });
  time("estimate direct", [](const Arc& arc) { return estimate<Ellipse>(arc.view(), Direct{}); });
  time("fit adjusted", [](const Arc& arc) { return fit<Ellipse>(arc.view()); });
  time("opencv fitEllipse", [](const Arc& arc) { return peers::opencv_ellipse(standard, arc.xy); });
  time("opencv fitEllipseAMS", [](const Arc& arc) { return peers::opencv_ellipse(ams, arc.xy); });
  time("opencv fitEllipseDirect",
       [](const Arc& arc) { return peers::opencv_ellipse(direct, arc.xy); });
}

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  for (const InstructionSet set : instruction_sets()) {
    if (argc == 2 && argv[1] == to_string(set)) set_instruction_set(set), argc = 1;
  }
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  benchmark::AddCustomContext("instruction set", std::string(to_string(instruction_set())));
  set_threads(1);
  add_circles();
  add_ellipses();
  add_robust_fits();
  add_large_jobs();
  add_models_beside_ceres();

  Ratios ratios;
  benchmark::RunSpecifiedBenchmarks(&ratios);
  std::vector<Ratios::Comparison> comparisons{
      {"circle/estimate taubin", "circle/textbook taubin", 0.8, 2},
      {"circle/estimate geometric", "circle/textbook geometric", 0.8, 1.3},
      {"circle/fit geometric", "circle/textbook geometric", 0.8, 1.3},
      {"circle/fit adjusted", "circle/ceres", 30, 100},
      {"ellipse/estimate taubin", "ellipse/opencv", 2, 50},
      {"ellipse/estimate direct", "ellipse/opencv", 2, 50},
      {"ellipse/fit adjusted", "ellipse/opencv fitEllipse/", 1, 2},
      {"robust/circle", "clean/circle", 0, 1.0 / 15},
      {"robust/arc", "clean/arc", 0, 1.0 / 15},
      {"robust/ellipse", "clean/ellipse", 0, 1.0 / 15},
      {"robust/sphere", "clean/sphere", 0, 1.0 / 15},
      {"robust/cylinder", "clean/cylinder", 0, 1.0 / 15},
      {"batch/fit_many taubin", "batch/textbook taubin", 1.3, 0},
      {"batch/fit_many geometric", "batch/textbook geometric", 1.3, 0},
      {"batch/estimate_many taubin", "batch/textbook taubin", 1.3, 0},
      {"batch/estimate_many geometric", "batch/textbook geometric", 1.3, 0},
      {"huge/circle", "huge/sum of pairs", 0, 1 / 1.3},
      {"huge/ellipse", "huge/sum of pairs", 0, 1 / 1.3},
      {"huge/sphere", "huge/sum of triples", 0, 1 / 1.3},
      {"two threads/batch", "one thread/batch", 1.7, 1.7},
      {"two threads/ellipse", "one thread/ellipse", 1.7, 1.7},
  };
  for (const ModelInfo& model : specimen_registry().models())
    comparisons.push_back({"geometric/" + model.name + "/", "ceres/" + model.name + "/", 0, 20});
  ratios.print(comparisons);
}
