#pragma once

#include <string>
#include <string_view>

namespace locusfit::cli {

/// Refuses, before any long work, an option's file that is the input or lies in no folder. An empty
/// path stands for an option that was not given.
void check_destination(std::string_view option, const std::string& path, const std::string& input);

}  // namespace locusfit::cli
