#include <atomic>
#include <memory>
#include <mutex>
#include <stdexcept>

#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <locusfit/framework/threads.hpp>

namespace locusfit {
namespace {

std::atomic<int> limit = 0;
thread_local Interruptible* innermost = nullptr;

/// An arena of our own leaves the rest of the caller's program its threads.
std::shared_ptr<tbb::task_arena> arena_of(int count) {
  static std::mutex mutex;
  static std::shared_ptr<tbb::task_arena> arena;
  const std::scoped_lock lock(mutex);
  if (!arena || arena->max_concurrency() != count) arena = std::make_shared<tbb::task_arena>(count);
  return arena;
}

}  // namespace

void set_threads(int count) {
  if (count < 0) throw std::invalid_argument("the number of threads can't be negative");
  limit = count;
}

int threads() {
  static const int cores = tbb::info::default_concurrency();
  const int count = limit;
  return count == 0 || count > cores ? cores : count;
}

void for_each_index(std::size_t count, FunctionRef<void(std::size_t)> f) {
  if (const int allowed = threads(); allowed > 1 && count > 1) {
    arena_of(allowed)->execute(
        [&] { tbb::parallel_for(std::size_t{0}, count, f, tbb::simple_partitioner()); });
  } else {
    for (std::size_t i = 0; i < count; ++i) f(i);
  }
}

Interruptible::Interruptible(FunctionRef<void()> check) : check_(check), outer_(innermost) {
  innermost = this;
}

Interruptible::~Interruptible() { innermost = outer_; }

void Interruptible::poll() {
  if (innermost == nullptr) return;
  const auto now = std::chrono::steady_clock::now();
  if (now < innermost->due_) return;
  const bool is_first = innermost->due_ == decltype(now){};
  innermost->due_ = now + std::chrono::milliseconds(50);
  if (!is_first) innermost->check_();
}

}  // namespace locusfit
