#pragma once

#include <chrono>
#include <cstddef>

#include <locusfit/framework/function_ref.hpp>

namespace locusfit {

/// Limits the threads that each call may use; 0, the default, means every core. No result depends
/// on it.
void set_threads(int count);
int threads();

/// Calls f(0), …, f(count − 1), in any order and on any threads.
void for_each_index(std::size_t count, FunctionRef<void(std::size_t)> f);

/// While this lives, long work that its thread started calls `check` on that thread, a few times a
/// second. It may throw to stop the work.
class Interruptible {
 public:
  explicit Interruptible(FunctionRef<void()> check);
  Interruptible(const Interruptible&) = delete;
  Interruptible& operator=(const Interruptible&) = delete;
  ~Interruptible();

  /// For long work to call often.
  static void poll();

 private:
  FunctionRef<void()> check_;
  Interruptible* outer_;
  std::chrono::steady_clock::time_point due_{};
};

}  // namespace locusfit
