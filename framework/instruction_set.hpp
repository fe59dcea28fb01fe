#pragma once

#include <string_view>
#include <vector>

namespace locusfit {

/// The vector instructions that passes are built for. The baseline is SSE2 or NEON.
enum class InstructionSet { baseline, avx2, avx512 };

std::string_view to_string(InstructionSet set);

/// The sets that this machine has, narrowest first.
std::vector<InstructionSet> instruction_sets();

/// The set in use: the widest, unless another was chosen.
InstructionSet instruction_set();

/// Throws std::invalid_argument if the machine lacks the set.
void set_instruction_set(InstructionSet set);

}  // namespace locusfit
