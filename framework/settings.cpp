#include <fmt/format.h>

#include <locusfit/framework/read_whole.hpp>
#include <locusfit/framework/settings.hpp>

namespace locusfit {
namespace {

[[noreturn]] void refuse(std::string_view name, std::string_view text, const char* wanted) {
  throw std::invalid_argument(
      fmt::format("the option '{}' must be {}, not '{}'", name, wanted, text));
}

}  // namespace

void parse_setting(std::string_view name, std::string_view text, bool& value) {
  if (text != "true" && text != "false") refuse(name, text, "true or false");
  value = text == "true";
}

void parse_setting(std::string_view name, std::string_view text, int& value) {
  if (!read_whole(text, value)) refuse(name, text, "a whole number");
}

void parse_setting(std::string_view name, std::string_view text, double& value) {
  if (!read_whole(text, value) || !std::isfinite(value)) refuse(name, text, "a number");
}

std::string setting_text(bool value) { return fmt::format("{}", value); }
std::string setting_text(int value) { return fmt::format("{}", value); }
std::string setting_text(double value) { return fmt::format("{}", value); }

}  // namespace locusfit
