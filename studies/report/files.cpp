#include "studies/report/files.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

#include <fmt/core.h>
#include <unistd.h>

namespace locusfit::studies {

void make_folder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (!error && access(folder.c_str(), W_OK | X_OK) != 0) error = {errno, std::generic_category()};
  if (error) throw std::system_error(error, fmt::format("can't write in '{}'", folder.string()));
}

void write_whole(const std::filesystem::path& path, std::string_view text) {
  const std::filesystem::path draft = fmt::format("{}.{}.part", path.string(), getpid());
  std::ofstream file(draft, std::ios::binary);
  file << text;
  file.close();

  std::error_code error;
  if (file) {
    std::filesystem::rename(draft, path, error);
  } else {
    error = {errno != 0 ? errno : EIO, std::generic_category()};
  }
  if (!error) return;
  std::error_code ignored;
  std::filesystem::remove(draft, ignored);
  throw std::system_error(error, fmt::format("can't write '{}'", path.string()));
}

}  // namespace locusfit::studies
