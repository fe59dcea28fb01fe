#include "field.hpp"

#include <benchmark/benchmark.h>

#include <locusfit/locusfit.hpp>

#include "clutter.hpp"
#include "peers.hpp"

namespace {

using namespace locusfit;

/// `prepare` makes the points, and gives the work to time on them.
void add(const std::string& name, std::size_t n, const auto& prepare, int threads = 1) {
  const auto run = [=](benchmark::State& state) {
    auto work = prepare();
    set_threads(threads);
    for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(work());
    set_threads(1);
  };
  benchmark::RegisterBenchmark((name + "/" + std::to_string(n)).c_str(), run)
      ->Unit(benchmark::kMicrosecond);
}

template <Model M>
void add_robust(const std::string& name, auto place) {
  const auto taking_turns = [=](std::size_t strays, auto estimator) {
    return [=] {
      Clutter<M::dimension> clutter;
      std::vector<Points<M::dimension>> sets(16);
      for (auto& set : sets)
        set = clutter.mixed(clutter.on(place, 2000 - strays, 0.01), clutter.even(strays));
      return [=, turn = 0UZ]() mutable { return fit<M>(sets[turn++ % sets.size()], estimator); };
    };
  };
  add("robust/" + name, 2000, taking_turns(1000, Robust{}));
  add("clean/" + name, 2000, taking_turns(0, Adjusted{}));
}

/// Two thousand small arcs, each as its x and then its y.
auto on_batch(std::size_t n, auto work) {
  return [=] {
    Clutter<2> clutter;
    std::vector<double> batch;
    for (int set = 0; set < 2000; ++set) {
      const auto points = clutter.on(on_arc(120), n, 0.01);
      for (const int j : {0, 1}) {
        for (const auto& x : points) batch.push_back(x[j]);
      }
    }
    return [=] { return work(batch, n); };
  };
}

auto sets_in(const std::vector<double>& batch, std::size_t n) {
  return std::views::iota(0UZ, batch.size() / (2 * n)) |
         std::views::transform([&, n](std::size_t i) {
           return PointView(&batch[2 * n * i], n, 2, 1, static_cast<std::ptrdiff_t>(n));
         });
}

auto fitting_many(auto estimator) {
  return [=](const std::vector<double>& batch, std::size_t n) {
    return fit_many<Circle>(sets_in(batch, n), estimator);
  };
}

auto estimating_many(auto estimator) {
  return [=](const std::vector<double>& batch, std::size_t n) {
    return estimate_many<Circle>(sets_in(batch, n), estimator);
  };
}

auto looping(auto peer) {
  return [=](const std::vector<double>& batch, std::size_t n) {
    std::vector<textbook::Circle> circles;
    for (std::size_t at = 0; at < batch.size(); at += 2 * n)
      circles.push_back(peer({&batch[at], &batch[at + n], n}));
    return circles;
  };
}

/// A prime number of points, repeated.
template <int D>
auto on_many(std::size_t n, auto place, auto work) {
  return [=] {
    const auto some = Clutter<D>().on(place, 997, 0.01);
    Points<D> points;
    while (points.size() < n) points.append_range(some);
    return [work, points = std::move(points)] { return work(points); };
  };
}

}  // namespace

void add_robust_fits() {
  add_robust<Circle>("circle", on_arc(360));
  add_robust<Circle>("arc", on_arc(120));
  add_robust<Ellipse>("ellipse", on_ellipse);
  add_robust<Sphere>("sphere", on_sphere);
  add_robust<Cylinder>("cylinder", on_cylinder);
}

void add_large_jobs() {
  for (const std::size_t n : {20, 100}) {
    add("batch/fit_many taubin", n, on_batch(n, fitting_many(Taubin{})));
    add("batch/fit_many geometric", n, on_batch(n, fitting_many(Geometric{})));
    add("batch/estimate_many taubin", n, on_batch(n, estimating_many(Taubin{})));
    add("batch/estimate_many geometric", n, on_batch(n, estimating_many(Geometric{})));
    add("batch/textbook taubin", n, on_batch(n, looping(&peers::textbook_taubin)));
    add("batch/textbook geometric", n, on_batch(n, looping(&peers::textbook_geometric)));
  }

  constexpr std::size_t huge = 10'000'000, large = 1'000'000;
  const auto sum = [](const auto& points) {
    return peers::sum({points[0].data(), points.size() * points[0].size()});
  };
  add("huge/circle", huge, on_many<2>(huge, on_arc(360), [](const auto& points) {
        return estimate<Circle>(points, Taubin{});
      }));
  add("huge/ellipse", huge, on_many<2>(huge, on_ellipse, [](const auto& points) {
        return estimate<Ellipse>(points, Taubin{});
      }));
  add("huge/sphere", huge, on_many<3>(huge, on_sphere, [](const auto& points) {
        return estimate<Sphere>(points, Taubin{});
      }));
  add("huge/sum of pairs", huge, on_many<2>(huge, on_ellipse, sum));
  add("huge/sum of triples", huge, on_many<3>(huge, on_sphere, sum));

  for (const int threads : {1, 2}) {
    const std::string name = threads == 1 ? "one thread/" : "two threads/";
    add(name + "batch", 100, on_batch(100, fitting_many(Adjusted{})), threads);
    add(name + "ellipse", large,
        on_many<2>(large, on_ellipse, [](const auto& points) { return fit<Ellipse>(points); }),
        threads);
  }
}
