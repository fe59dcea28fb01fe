#pragma once

#include <string_view>

namespace locusfit::cli {

/// Watches a file's numbers for signs that a point or comma groups thousands, which would otherwise
/// make 1,234 a thousand times too small without a word.
class DecimalMarks {
 public:
  void observe(std::string_view number) {
    // Once points are known to be decimal, only a comma can tell more, and none is the usual case.
    if (!is_settled_ || !has_point_ || number.contains(',')) inspect(number);
  }

  /// Adds what another part of the file has shown.
  void merge(const DecimalMarks& other) {
    has_point_ |= other.has_point_;
    has_comma_ |= other.has_comma_;
    has_bare_hundreds_ |= other.has_bare_hundreds_;
    is_settled_ |= other.is_settled_;
  }

  char mark() const { return has_comma_ ? ',' : '.'; }

  /// More numbers with that mark can't change a verdict.
  bool is_settled(char separator) const { return is_settled_ || (has_point_ && separator != ';'); }

  /// As in 1,234 beside 5.6.
  bool are_mixed() const { return has_point_ && has_comma_; }

  /// As in 1,234 beside 987, with nothing like 0,5 to settle it. Where commas also separate the
  /// cells, a quoted "1,234" is doubtful by itself.
  bool may_group_thousands(char separator) const {
    if (is_settled_) return false;
    if (has_comma_) return has_bare_hundreds_ || separator == ',';
    return has_point_ && has_bare_hundreds_ && separator == ';';
  }

 private:
  void inspect(std::string_view number);

  bool has_point_ = false, has_comma_ = false;
  bool has_bare_hundreds_ = false;
  bool is_settled_ = false;
};

}  // namespace locusfit::cli
