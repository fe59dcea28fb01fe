#include <locusfit/framework/many.hpp>
#include <locusfit/framework/threads.hpp>

namespace locusfit {

void for_each_set(std::span<const PointSet> sets, FunctionRef<void(std::size_t)> f,
                  const Progress& progress) {
  // A thread takes a block of sets. All meet after a round of blocks, to report.
  constexpr std::size_t overhead_in_points = 256, block_points = 8192;
  const std::size_t blocks_in_round = std::size_t{128} * threads();
  for (std::size_t done = 0; done < sets.size();) {
    std::vector ends{done};
    while (ends.size() <= blocks_in_round && done < sets.size()) {
      for (std::size_t work = 0; work < block_points && done < sets.size(); ++done) {
        work += overhead_in_points + sets[done].points.size();
      }
      ends.push_back(done);
    }
    for_each_index(ends.size() - 1, [&](std::size_t block) {
      Interruptible::poll();
      for (std::size_t i = ends[block]; i < ends[block + 1]; ++i) f(i);
    });
    if (progress) progress(done);
  }
}

}  // namespace locusfit
