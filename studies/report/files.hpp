#pragma once

#include <filesystem>
#include <string_view>

namespace locusfit::studies {

/// Makes the folder if need be. Throws std::runtime_error unless files can be written in it.
void make_folder(const std::filesystem::path& folder);

/// Writes all of the text, or throws std::runtime_error and leaves the path as it was.
void write_whole(const std::filesystem::path& path, std::string_view text);

}  // namespace locusfit::studies
