#pragma once

#include <filesystem>
#include <ostream>

#include <locusfit/framework/function_ref.hpp>

namespace locusfit {

/// Writes beside the file and then renames, so the file is whole or as it was. Throws
/// std::runtime_error if it can't be written, and passes on what `write` throws.
void write_whole(const std::filesystem::path& file, FunctionRef<void(std::ostream&)> write);

}  // namespace locusfit
