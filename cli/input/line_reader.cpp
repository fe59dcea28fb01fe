#include "input/line_reader.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace locusfit::cli {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

void refuse_binary(std::string_view text, bool is_first, std::string_view file) {
  if (is_first && (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))) {
    throw InputError(file, "is UTF-16 text; save it as UTF-8");
  }
  if (text.contains('\0')) {
    throw InputError(file, "holds NUL bytes, so it is binary or UTF-16; save it as UTF-8 text");
  }
}

/// Turns each CR that ends a line by itself into LF, so that one search finds every line's end.
void replace_lone_returns(char* first, std::size_t size, std::istream& rest) {
  const std::string_view text(first, size);
  for (auto i = text.find('\r'); i != npos; i = text.find('\r', i + 1)) {
    if ((i + 1 < size ? text[i + 1] : rest.peek()) != '\n') first[i] = '\n';
  }
}

}  // namespace

std::string_view LineReader::next_block(std::string& buffer) {
  std::istream& stream = source_.stream();
  while (true) {
    const std::size_t kept = unread_.size();
    buffer.resize(std::max(buffer.size(), kept + block_size_ + 1));
    char* const fresh = buffer.data() + unread_.copy(buffer.data(), kept);
    const auto size = static_cast<std::size_t>(
        stream.read(fresh, static_cast<std::streamsize>(block_size_)).gcount());
    refuse_binary({fresh, size}, is_first_, source_.name());
    replace_lone_returns(fresh, size, stream);
    if (stream.bad()) throw InputError(source_.name(), "can't be read to its end");

    std::string_view text(buffer.data(), kept + size);
    if (is_first_ && text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    is_first_ = false;
    const std::size_t whole = text.rfind('\n') + 1;
    unread_ = text.substr(whole);
    if (whole > 0 || (size == 0 && text.empty())) return text.substr(0, whole);

    // The last line may lack its ending. So may one that take_line() will refuse in any case.
    if (size == 0 || text.size() > max_line_length + 1) {
      fresh[size] = '\n';
      unread_.clear();
      return {text.data(), text.size() + 1};
    }
  }
}

std::string_view take_line(std::string_view& block, std::string_view file, std::size_t number) {
  std::string_view line = block.substr(0, block.find('\n'));
  block.remove_prefix(line.size() + 1);
  if (line.ends_with('\r')) line.remove_suffix(1);
  if (line.size() > max_line_length) {
    throw InputError(file, number,
                     fmt::format("the line is longer than the limit of {} bytes", max_line_length));
  }
  return line;
}

}  // namespace locusfit::cli
