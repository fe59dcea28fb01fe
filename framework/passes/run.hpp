// Runs a pass over all the points: chooses the instruction set and shares out the work.
#pragma once

#include <typeinfo>

#include <locusfit/framework/instruction_set.hpp>
#include <locusfit/framework/passes/pass.hpp>
#include <locusfit/framework/remote/remote.hpp>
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
  Interruptible::poll();
  std::array<Sums<P>, 2> halves;
  const auto run_half = [&](std::size_t i) { halves[i] = run(pass, data, ends[i], ends[i + 1]); };
  // Waking a thread takes about as long as a light pass over several chunks.
  if (data.points.size() >= (LightPass<P> ? 8 : 2) * chunk) {
    for_each_index(2, run_half);
  } else {
    run_half(0), run_half(1);
  }
  merge_sums(halves[0], halves[1], maxima_of<P>);
  return halves[0];
}

/// For points in this process's memory, as a pass that holds a pointer needs.
template <Pass P>
Sums<P> run_here(const P& pass, const PointData& data) {
  return run(pass, data, 0, data.points.size());
}

template <Pass P>
void run_bytes(const void* pass, const PointData& data, std::span<double> sums) {
  std::ranges::copy(run_here(*static_cast<const P*>(pass), data), sums.begin());
}

template <Pass P>
inline const PassType pass_type(typeid(P).name(), sizeof(P), P::size, maxima_of<P>, run_bytes<P>);

template <Pass P>
Sums<P> run(const P& pass, const PointData& data) {
  if (data.remote == nullptr) [[likely]]
    return run_here(pass, data);
  Sums<P> sums;
  data.remote->run(pass_type<P>, &pass, data, sums);
  return sums;
}

}  // namespace locusfit
