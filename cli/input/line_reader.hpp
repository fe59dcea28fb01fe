#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "input/source.hpp"

namespace locusfit::cli {

inline constexpr std::size_t max_line_length = 1 << 20;

/// Streams the lines of a text, which may end in LF, CRLF or CR. Refuses what is not text.
class LineReader {
 public:
  explicit LineReader(Source& source);

  /// Gives the next line without its ending, valid until the next call, or returns false.
  bool next(std::string_view& line);

  /// Of the line last returned, from 1.
  std::size_t line_number() const { return line_number_; }

 private:
  /// Appends a block to the unread text, or returns false at the end of the input.
  bool read_block();

  Source& source_;
  std::vector<char> buffer_;
  std::string_view unread_;
  std::size_t line_number_ = 0;
};

}  // namespace locusfit::cli
