// Runs a pass over all the points: chooses the instruction set and shares out the work.
#pragma once

#include <locusfit/framework/instruction_set.hpp>
#include <locusfit/framework/passes/pass.hpp>
#include <locusfit/framework/threads.hpp>

#ifndef LOCUSFIT_COMPILED_PASSES
#include <locusfit/framework/passes/kernel.hpp>
#endif

namespace locusfit {

/// Defined by passes/compile.hpp, in files that locusfit_add_passes() builds once for each set.
template <Pass P, InstructionSet set>
Sums<P> compiled_kernel(const P& pass, const PointData& data, std::size_t first, std::size_t last);

template <Pass P>
auto choose_kernel() {
#ifdef LOCUSFIT_COMPILED_PASSES
  using enum InstructionSet;
#ifdef __x86_64__
  const InstructionSet set = instruction_set();
  if (set == avx512) return compiled_kernel<P, avx512>;
  if (set == avx2) return compiled_kernel<P, avx2>;
#endif
  return compiled_kernel<P, baseline>;
#else
  return kernel<xsimd::batch<double>, P>;
#endif
}

inline constexpr std::size_t chunk = 16384;

template <Pass P>
Sums<P> run(const P& pass, const PointData& data, std::size_t first, std::size_t last) {
  return last - first <= chunk ? choose_kernel<P>()(pass, data, first, last)
                               : run_halves(pass, data, first, last);
}

/// Halves the range at places that depend on its size alone, so the sums are added in the same
/// order on any number of threads.
template <Pass P>
[[gnu::noinline]] Sums<P> run_halves(const P& pass, const PointData& data, std::size_t first,
                                     std::size_t last) {
  const std::array<std::size_t, 3> ends{first, first + (last - first) / 16 * 8, last};
  std::array<Sums<P>, 2> halves;
  const auto run_half = [&](std::size_t i) { halves[i] = run(pass, data, ends[i], ends[i + 1]); };
  // Waking a thread takes about as long as a light pass over several chunks.
  if (data.points.size() >= (LightPass<P> ? 8 : 2) * chunk) {
    for_each_index(2, run_half);
  } else {
    run_half(0), run_half(1);
  }
  return halves[0] + halves[1];
}

template <Pass P>
Sums<P> run(const P& pass, const PointData& data) {
  return run(pass, data, 0, data.points.size());
}

}  // namespace locusfit
