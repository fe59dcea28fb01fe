#pragma once

#include <locusfit/framework/registry.hpp>

namespace locusfit::studies {

/// What `--set` says to one study: `KEY=VALUE`, or `STUDY.KEY=VALUE`, which takes precedence.
/// A study states each option's default and limits as it reads it. A value that breaks them throws
/// std::invalid_argument.
class Options {
 public:
  static constexpr std::size_t longest_list = 16;

  Options(std::string_view study, Settings given, bool quick)
      : study_(study), given_(std::move(given)), quick_(quick) {}

  /// A default, which is smaller in a quick run.
  const char* full_or_quick(const char* full, const char* quick) const {
    return quick_ ? quick : full;
  }

  std::string text(const char* key, const char* preset);
  int count(const char* key, const char* preset, int least, int most);
  double number(const char* key, const char* preset, double least, double most);

  /// Lists are separated by commas, and hold nothing twice. Those of numbers come back ascending.
  std::vector<int> counts(const char* key, const char* preset, int least, int most);
  std::vector<double> numbers(const char* key, const char* preset, double least, double most);
  /// Each item is `name` or `name:key=value[,key=value]…`.
  std::vector<std::string> methods(const char* key, const char* preset);

  /// The options read so far, with their values.
  const Settings& used() const { return used_; }
  /// Whether a given key means one of them.
  bool knows(std::string_view key) const;

 private:
  std::string study_;
  Settings given_, used_;
  bool quick_;
};

/// Refuses more points than a study may hold in memory at once.
void check_size(const char* what, int points);

/// Splits each `KEY=VALUE`.
Settings split_settings(const std::vector<std::string>& texts);

}  // namespace locusfit::studies
