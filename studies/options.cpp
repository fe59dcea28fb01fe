#include "studies/options.hpp"

#include <algorithm>
#include <cmath>

#include <locusfit/framework/read_whole.hpp>
#include <locusfit/framework/refuse.hpp>

namespace locusfit::studies {
namespace {

using Setting = Settings::value_type;

/// Counts are read as doubles too, so that they may be written 1e6.
template <class T>
T parse(const std::string& name, const std::string& text, T least, T most) {
  constexpr bool whole = std::is_integral_v<T>;
  double value = 0;
  const bool valid = read_whole(text, value) && value >= least && value <= most &&
                     (!whole || value == std::floor(value));
  if (valid) return static_cast<T>(value);
  refuse("{} takes {} from {} to {}, not '{}'", name, whole ? "whole numbers" : "numbers", least,
         most, text);
}

std::vector<std::string> split(const std::string& text) {
  std::vector<std::string> items(1);
  for (const char c : text) {
    if (c == ',') {
      items.emplace_back();
    } else {
      items.back() += c;
    }
  }
  return items;
}

template <class T>
std::vector<T> checked(const std::string& name, std::vector<T> items) {
  if (items.size() > Options::longest_list) {
    refuse("{} takes at most {} values, not {}", name, Options::longest_list, items.size());
  }
  for (const T& item : items) {
    if (std::ranges::count(items, item) > 1) refuse("{} lists '{}' twice", name, item);
  }
  return items;
}

template <class T>
std::vector<T> parse_list(const std::string& name, const std::string& text, T least, T most) {
  std::vector<T> values;
  for (const std::string& item : split(text)) values.push_back(parse(name, item, least, most));
  std::ranges::sort(values);
  return checked(name, values);
}

}  // namespace

int Options::count(const char* key, const char* preset, int least, int most) {
  return parse(study_ + '.' + key, text(key, preset), least, most);
}

double Options::number(const char* key, const char* preset, double least, double most) {
  return parse(study_ + '.' + key, text(key, preset), least, most);
}

std::vector<int> Options::counts(const char* key, const char* preset, int least, int most) {
  return parse_list(study_ + '.' + key, text(key, preset), least, most);
}

std::vector<double> Options::numbers(const char* key, const char* preset, double least,
                                     double most) {
  return parse_list(study_ + '.' + key, text(key, preset), least, most);
}

std::vector<std::string> Options::methods(const char* key, const char* preset) {
  std::vector<std::string> methods;
  for (const std::string& item : split(text(key, preset))) {
    const bool is_option = item.find('=') < item.find(':');
    if (is_option && !methods.empty()) {
      methods.back() += ',' + item;
    } else {
      methods.push_back(item);
    }
  }
  return checked(study_ + '.' + key, methods);
}

bool Options::knows(std::string_view key) const {
  if (key.starts_with(study_ + '.')) key.remove_prefix(study_.size() + 1);
  return std::ranges::contains(used_, key, &Setting::first);
}

std::string Options::text(const char* key, const char* preset) {
  auto found = std::ranges::find(given_, study_ + '.' + key, &Setting::first);
  if (found == given_.end()) found = std::ranges::find(given_, key, &Setting::first);
  return used_.emplace_back(key, found == given_.end() ? preset : found->second).second;
}

void check_size(const char* what, int points) {
  constexpr int most = 2'000'000;
  if (points > most) refuse("{} can be at most {}, not {}", what, most, points);
}

Settings split_settings(const std::vector<std::string>& texts) {
  Settings settings;
  for (const std::string& text : texts) {
    const std::string key = text.substr(0, text.find('='));
    if (key == text) refuse("a setting is written KEY=VALUE, not '{}'", text);
    if (std::ranges::contains(settings, key, &Setting::first)) refuse("'{}' is set twice", key);
    settings.emplace_back(key, text.substr(key.size() + 1));
  }
  return settings;
}

}  // namespace locusfit::studies
