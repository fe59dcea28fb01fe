// An estimator's or a projection method's reflected options, to and from text.
#pragma once

#include <locusfit/framework/estimator.hpp>
#include <locusfit/framework/registry.hpp>

namespace locusfit {

/// An option is one of these types. Each throws std::invalid_argument for text that is not.
void parse_setting(std::string_view name, std::string_view text, bool& value);
void parse_setting(std::string_view name, std::string_view text, int& value);
void parse_setting(std::string_view name, std::string_view text, double& value);

std::string setting_text(bool value);
std::string setting_text(int value);
std::string setting_text(double value);

/// The registry has checked the names.
template <class Method>
Method with_settings(const Settings& settings) {
  Method method{};
  for (const auto& setting : settings) {
    for_each_member(method, [&](const char* name, auto& value) {
      if (setting.first == name) parse_setting(name, setting.second, value);
    });
  }
  return method;
}

template <class T>
std::string description_of() {
  if constexpr (requires { T::description; }) return std::string(T::description);
  return {};
}

template <class Method>
MethodInfo method_info() {
  MethodInfo info{
      std::string(Method::name), description_of<Method>(), {}, [](const Settings& settings) {
        with_settings<Method>(settings);
      }};
  info.honours_known = HonoursKnown<Method>;
  info.one_pass = OnePass<Method>;
  const Method method{};
  for_each_member(method, [&](const char* name, const auto& value) {
    info.defaults.emplace_back(name, setting_text(value));
  });
  return info;
}

}  // namespace locusfit
