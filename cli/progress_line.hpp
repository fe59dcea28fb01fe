#pragma once

#include <chrono>
#include <string>

#include "console.hpp"

namespace locusfit::cli {

/// One line that follows a long run. It shows only on a terminal, and is wiped at the end.
class ProgressLine {
 public:
  explicit ProgressLine(const Console& console) : console_(console) {}
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { wipe(); }

  /// `share` runs from 0 to 1.
  void show(std::string_view task, double share) {
    const auto now = std::chrono::steady_clock::now();
    if (!console_.is_terminal || now - last_ < std::chrono::milliseconds(250)) return;
    last_ = now;
    shown_ = true;
    console_.err << '\r' << task << ' ' << static_cast<int>(100 * share) << "%\033[K" << std::flush;
  }

  /// A Plan's `progress`, for so many trials.
  auto of(const std::string& task, std::uint64_t trials) {
    return [=, this](std::uint64_t done) {
      show(task, static_cast<double>(done) / static_cast<double>(trials));
    };
  }

  /// Call this before printing anything else.
  void wipe() {
    if (shown_) console_.err << "\r\033[K" << std::flush;
    shown_ = false;
  }

 private:
  const Console& console_;
  std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
  bool shown_ = false;
};

}  // namespace locusfit::cli
