#include "output/destination.hpp"

#include <filesystem>
#include <stdexcept>

#include <fmt/format.h>

namespace locusfit::cli {

void check_destination(std::string_view option, const std::string& path, const std::string& input) {
  namespace fs = std::filesystem;
  if (path.empty()) return;
  const auto refuse = [&](std::string_view cause) {
    throw std::invalid_argument(fmt::format("{} can't write {}: {}", option, path, cause));
  };
  if (path == "-") refuse("standard output is for the result; name a file");
  // Standard input may have been redirected from the file.
  if (std::error_code absent; fs::equivalent(input == "-" ? "/dev/stdin" : input, path, absent)) {
    refuse("it would overwrite the points; name another file");
  }
  if (!fs::is_directory(fs::absolute(path).parent_path())) refuse("its folder does not exist");
}

}  // namespace locusfit::cli
