// The loop that runs a pass over a range of points, at the including file's instruction set.
//
// Every function here is flattened or has the batch in its name. So a file built with wider flags
// defines nothing that the linker could take for the code of another.
#pragma once

#include <locusfit/framework/passes/load.hpp>

namespace locusfit {

/// Adds up each batch's lanes, as many batches at once as there are lanes.
template <class Batch, int N>
Vec<double, N> add_lanes(const Vec<Batch, N>& sums) {
  constexpr int width = Batch::size, groups = (N + width - 1) / width;
  Vec<double, groups * width> totals;
  // An index that varies would keep the sums in memory all through the sweep.
#pragma GCC unroll 8
  for (int g = 0; g < groups; ++g) {
    const auto group = make_vec<width>([&](int i) { return sums[min(g * width + i, N - 1)]; });
    xsimd::haddp(group.data()).store_unaligned(&totals[g * width]);
  }
  return segment<0, N>(totals);
}

template <class Batch>
double greatest_lane(const Batch& batch) {
  double lanes[Batch::size];
  batch.store_unaligned(lanes);
  for (std::size_t half = Batch::size / 2; half > 0; half /= 2) {
    for (std::size_t i = 0; i < half; ++i) lanes[i] = max(lanes[i], lanes[i + half]);
  }
  return lanes[0];
}

template <Pass P>
void feed(const P& pass, std::size_t batches, const auto& load, auto& sums) {
  if constexpr (StagedPass<P, decltype(load(0))>) {
    constexpr std::size_t lead = 8;
    std::array<decltype(pass.prepare(load(0))), lead> ready;
    for (std::size_t i = 0; i < batches + lead; ++i) {
      if (i >= lead) pass(ready[i % lead], sums);
      if (i < batches) ready[i % lead] = pass.prepare(load(i));
    }
  } else {
    for (std::size_t i = 0; i < batches; ++i) pass(load(i), sums);
  }
}

template <class Batch, class Metric, Pass P>
[[gnu::noinline, gnu::flatten]] Sums<P> sweep(const P& shared, const PointData& data,
                                              std::size_t first, std::size_t last) {
  constexpr std::size_t width = Batch::size;
  // No sum can alias a local copy, so what depends on the pass alone leaves the loop.
  const P pass = shared;
  const Loader<Batch, P::dimension> loader(data);
  Vec<Batch, P::size> sums{};
  for (int i = P::size - maxima_of<P>; i < P::size; ++i) sums[i] = Batch(-infinity);
  if constexpr (LightPass<P> && std::same_as<Metric, Isotropic>) {
    if (data.is_uniform()) {
      const std::size_t whole = (last - first) / width;
      feed(pass, whole, [&](std::size_t i) { return loader.uniform(first + i * width); }, sums);
      first += whole * width;
    }
  }
  const auto load = [&](std::size_t i) {
    const std::size_t at = first + i * width;
    return loader.load(at, static_cast<int>(min(width, last - at)), Metric{});
  };
  feed(pass, (last - first + width - 1) / width, load, sums);
  Sums<P> totals = add_lanes(sums);
  for (int i = P::size - maxima_of<P>; i < P::size; ++i) totals[i] = greatest_lane(sums[i]);
  return totals;
}

template <class Batch, Pass P>
Sums<P> kernel(const P& pass, const PointData& data, std::size_t first, std::size_t last) {
  return data.covariances == nullptr
             ? sweep<Batch, Isotropic>(pass, data, first, last)
             : sweep<Batch, Anisotropic<Batch, P::dimension>>(pass, data, first, last);
}

}  // namespace locusfit
