#pragma once

#include <string_view>

namespace locusfit::cli {

/// Watches a file's numbers for signs that a point or comma groups thousands, which would otherwise
/// make 1,234 a thousand times too small without a word.
class DecimalMarks {
 public:
  void observe(std::string_view number);

  /// As in 1,234 beside 5.6.
  bool are_mixed() const { return has_point_ && has_comma_; }

  /// As in 1,234 beside 987, with nothing like 0,5 to settle it.
  bool may_group_thousands(char separator) const {
    const bool is_suspect = has_comma_ || (has_point_ && separator == ';');
    return is_suspect && has_bare_hundreds_ && !is_settled_;
  }

 private:
  bool has_point_ = false, has_comma_ = false;
  bool has_bare_hundreds_ = false;
  bool is_settled_ = false;
};

}  // namespace locusfit::cli
