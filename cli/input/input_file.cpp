#include "input/input_file.hpp"

#include <cerrno>
#include <filesystem>
#include <system_error>

#include <fmt/format.h>

namespace locusfit::cli {

InputError::InputError(std::string_view file, std::string_view cause)
    : std::runtime_error(fmt::format("{}: {}", file, cause)) {}

InputError::InputError(std::string_view file, std::size_t line, std::string_view cause)
    : std::runtime_error(fmt::format("{}:{}: {}", file, line, cause)) {}

std::string excerpt(std::string_view text) {
  constexpr std::size_t longest = 60;
  return fmt::format("{:?}{}", text.substr(0, longest), text.size() > longest ? "..." : "");
}

std::string printable(std::string_view text) {
  const std::string quoted = fmt::format("{:?}", text);
  std::string result;
  for (std::size_t i = 1; i + 1 < quoted.size(); ++i) {
    if (quoted[i] == '\\' && (quoted[i + 1] == '\\' || quoted[i + 1] == '"')) ++i;
    result += quoted[i];
  }
  return result;
}

InputFile::InputFile(const std::string& path, std::istream& standard_input)
    : name_(path == "-" ? "standard input" : path), standard_input_(standard_input) {
  if (path == "-") return;
  if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
    throw InputError(path, "is a folder, not a file");
  }
  file_.open(path, std::ios::binary);
  if (!file_) throw InputError(path, "can't be opened: " + std::generic_category().message(errno));
  std::error_code unknown;
  if (const auto size = std::filesystem::file_size(path, unknown); !unknown) size_ = size;
}

}  // namespace locusfit::cli
