#pragma once

#include <cstddef>
#include <fstream>
#include <stdexcept>
#include <string>
#include <string_view>

namespace locusfit::cli {

/// A fault in a file, worded "file:line: cause" so that editors can jump to it.
class InputError : public std::runtime_error {
 public:
  InputError(std::string_view file, std::string_view cause);
  InputError(std::string_view file, std::size_t line, std::string_view cause);
};

/// Text from a file, quoted and made short and printable enough for a message.
std::string excerpt(std::string_view text);

/// Text from a file, with control characters and what is not UTF-8 written as escapes.
std::string printable(std::string_view text);

/// A file opened for reading, or standard input where the path is "-".
class InputFile {
 public:
  InputFile(const std::string& path, std::istream& standard_input);

  const std::string& name() const { return name_; }
  /// In bytes; 0 if it is not known, as of a pipe.
  std::size_t size() const { return size_; }
  std::istream& stream() { return file_.is_open() ? file_ : standard_input_; }

 private:
  std::string name_;
  std::size_t size_ = 0;
  std::ifstream file_;
  std::istream& standard_input_;
};

}  // namespace locusfit::cli
