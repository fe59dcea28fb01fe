#pragma once

#include <charconv>
#include <string_view>

namespace locusfit {

/// Whether all of the text is a number that `value` can hold.
bool read_whole(std::string_view text, auto& value) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc{} && end == text.data() + text.size();
}

}  // namespace locusfit
