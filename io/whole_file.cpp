#include "io/whole_file.hpp"

#include <cstring>
#include <fstream>

#include <fmt/format.h>
#include <unistd.h>

namespace locusfit {

namespace fs = std::filesystem;

void write_whole(const fs::path& file, FunctionRef<void(std::ostream&)> write) {
  const auto refuse = [&](std::string_view cause) {
    throw std::runtime_error(fmt::format("can't write {}: {}", file.string(), cause));
  };
  if (fs::exists(file) && !fs::is_regular_file(file)) refuse("it is not an ordinary file");
  const fs::path target = fs::weakly_canonical(file);
  const fs::path partial = fmt::format("{}.{}.partial", target.string(), getpid());
  std::ofstream out(partial, std::ios::binary);
  if (!out) refuse(std::strerror(errno));
  try {
    if (fs::exists(target)) fs::permissions(partial, fs::status(target).permissions());
    out.exceptions(std::ios::badbit | std::ios::failbit);
    write(out);
    out.close();
    fs::rename(partial, target);
  } catch (...) {
    const int cause = errno;
    std::error_code ignored;
    fs::remove(partial, ignored);
    if (!out) refuse(std::strerror(cause));
    throw;
  }
}

}  // namespace locusfit
