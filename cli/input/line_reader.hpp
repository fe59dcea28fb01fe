#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "input/input_file.hpp"

namespace locusfit::cli {

inline constexpr std::size_t max_line_length = 1 << 20;

/// Streams a text whose lines may end in LF, CRLF or CR. Refuses what is not text.
class LineReader {
 public:
  LineReader(InputFile& source, std::size_t block_size)
      : source_(source), block_size_(block_size) {}

  /// The next whole lines, held in `buffer`; empty after the last. Each ends in LF or CRLF.
  std::string_view next_block(std::string& buffer);

  /// Puts lines back, to start the next block.
  void put_back(std::string_view lines) { unread_.insert(0, lines); }

 private:
  InputFile& source_;
  std::size_t block_size_;
  std::string unread_;
  bool is_first_ = true;
};

/// Removes a block's first line, and gives it without its ending. Throws if it is too long.
std::string_view take_line(std::string_view& block, std::string_view file, std::size_t number);

}  // namespace locusfit::cli
