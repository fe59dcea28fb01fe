// The loop that runs a pass over a range of points, at the including file's instruction set.
//
// Every function here is flattened or has the batch in its name. So a file built with wider flags
// defines nothing that the linker could take for the code of another.
#pragma once

#include <locusfit/framework/passes/load.hpp>

namespace locusfit {

template <class Batch>
[[gnu::always_inline]] inline double add_lanes(const Batch& batch) {
#if XSIMD_VERSION_MAJOR >= 9
  return xsimd::reduce_add(batch);
#else
  return xsimd::hadd(batch);
#endif
}

template <class Batch, class Metric, Pass P>
[[gnu::noinline, gnu::flatten]] Sums<P> sweep(const P& shared, const PointData& data,
                                              std::size_t first, std::size_t last) {
  constexpr std::size_t width = Batch::size;
  // No sum can alias a local copy, so what depends on the pass alone leaves the loop.
  const P pass = shared;
  const Loader<Batch, P::dimension> loader(data);
  Vec<Batch, P::size> sums{};
  if constexpr (LightPass<P> && std::same_as<Metric, Isotropic>) {
    if (data.is_uniform()) {
      for (; first + width <= last; first += width) pass(loader.uniform(first), sums);
    }
  }
  for (; first < last; first += width) {
    pass(loader.load(first, static_cast<int>(min(width, last - first)), Metric{}), sums);
  }
  Sums<P> totals;
#pragma GCC unroll 28
  for (int i = 0; i < P::size; ++i) totals[i] = add_lanes(sums[i]);
  return totals;
}

template <class Batch, Pass P>
Sums<P> kernel(const P& pass, const PointData& data, std::size_t first, std::size_t last) {
  return data.covariances == nullptr
             ? sweep<Batch, Isotropic>(pass, data, first, last)
             : sweep<Batch, Anisotropic<Batch, P::dimension>>(pass, data, first, last);
}

}  // namespace locusfit
