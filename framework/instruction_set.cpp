#include <algorithm>
#include <array>
#include <atomic>
#include <stdexcept>
#include <string>
#include <utility>

#include <locusfit/framework/instruction_set.hpp>

namespace locusfit {
namespace {

std::atomic<InstructionSet>& chosen() {
  static std::atomic<InstructionSet> set = instruction_sets().back();
  return set;
}

}  // namespace

std::string_view to_string(InstructionSet set) {
  return std::array{"baseline", "avx2", "avx512"}.at(std::to_underlying(set));
}

std::vector<InstructionSet> instruction_sets() {
  std::vector sets{InstructionSet::baseline};
#ifdef __x86_64__
  // These must match the flags in locusfit_add_passes().
  __builtin_cpu_init();
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma")) return sets;
  sets.push_back(InstructionSet::avx2);
  if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq") &&
      __builtin_cpu_supports("avx512cd") && __builtin_cpu_supports("avx512bw") &&
      __builtin_cpu_supports("avx512vl")) {
    sets.push_back(InstructionSet::avx512);
  }
#endif
  return sets;
}

InstructionSet instruction_set() { return chosen(); }

void set_instruction_set(InstructionSet set) {
  if (!std::ranges::contains(instruction_sets(), set)) {
    throw std::invalid_argument("this machine lacks " + std::string(to_string(set)));
  }
  chosen() = set;
}

}  // namespace locusfit
