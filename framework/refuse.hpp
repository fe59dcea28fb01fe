// For the library's own sources: the public headers don't need fmt.
#pragma once

#include <functional>
#include <stdexcept>
#include <string>

#include <fmt/format.h>

namespace locusfit {

template <class... Arguments>
[[noreturn]] void refuse(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  throw std::invalid_argument(fmt::format(format, std::forward<Arguments>(arguments)...));
}

std::string listed(const auto& items, const auto& name_of) {
  std::string text;
  for (const auto& item : items) text += (text.empty() ? "" : ", ") + std::invoke(name_of, item);
  return text.empty() ? "none" : text;
}

}  // namespace locusfit
