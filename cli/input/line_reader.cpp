#include "input/line_reader.hpp"

#include <algorithm>
#include <cstring>

#include <fmt/core.h>

namespace locusfit::cli {
namespace {

constexpr std::size_t block_size = 1 << 16;
constexpr auto npos = std::string_view::npos;

void refuse_binary(std::string_view block, bool is_first, std::string_view file) {
  if (is_first && (block.starts_with("\xFF\xFE") || block.starts_with("\xFE\xFF"))) {
    throw InputError(file, "is UTF-16 text; save it as UTF-8");
  }
  if (block.find('\0') != npos) {
    throw InputError(file, "holds NUL bytes, so it is binary or UTF-16; save it as UTF-8 text");
  }
}

/// Turns each CR that ends a line by itself into LF, so that one search finds every line's end.
void replace_lone_returns(char* block, std::size_t size, std::istream& rest) {
  const std::string_view text(block, size);
  for (auto i = text.find('\r'); i != npos; i = text.find('\r', i + 1)) {
    if ((i + 1 < size ? text[i + 1] : rest.peek()) != '\n') block[i] = '\n';
  }
}

}  // namespace

LineReader::LineReader(Source& source)
    : source_(source), buffer_(max_line_length + 1 + block_size) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  read_block();
  if (unread_.starts_with(byte_order_mark)) unread_.remove_prefix(byte_order_mark.size());
}

bool LineReader::next(std::string_view& line) {
  auto end = unread_.find('\n');
  while (end == npos && unread_.size() <= max_line_length + 1 && read_block()) {
    end = unread_.find('\n');
  }
  if (unread_.empty()) return false;

  line = unread_.substr(0, end);
  unread_.remove_prefix(std::min(line.size() + 1, unread_.size()));
  ++line_number_;
  if (line.ends_with('\r')) line.remove_suffix(1);
  if (line.size() > max_line_length) {
    throw InputError(source_.name(), line_number_,
                     fmt::format("the line is longer than the limit of {} bytes", max_line_length));
  }
  return true;
}

bool LineReader::read_block() {
  const bool is_first = unread_.data() == nullptr;
  if (!is_first) std::memmove(buffer_.data(), unread_.data(), unread_.size());
  char* const block = buffer_.data() + unread_.size();

  std::istream& stream = source_.stream();
  const auto size = static_cast<std::size_t>(stream.read(block, block_size).gcount());
  refuse_binary({block, size}, is_first, source_.name());
  replace_lone_returns(block, size, stream);
  if (stream.bad()) throw InputError(source_.name(), "can't be read to its end");

  unread_ = {buffer_.data(), unread_.size() + size};
  return size > 0;
}

}  // namespace locusfit::cli
