#include <atomic>
#include <optional>
#include <stdexcept>

#include <pthread.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <locusfit/framework/threads.hpp>

namespace locusfit {
namespace {

std::atomic<int> limit = 0;
thread_local Interruptible* innermost = nullptr;

int& cores() {
  static int count = tbb::info::default_concurrency();
  return count;
}

/// Each caller has its own, so that it never runs, or interrupts, another's work.
tbb::task_arena& own_arena(int count) {
  // A forked child has lost the other threads, and would wait for them for ever.
  [[maybe_unused]] static const int once = pthread_atfork(nullptr, nullptr, [] { cores() = 1; });
  thread_local std::optional<tbb::task_arena> arena;
  if (!arena || arena->max_concurrency() != count) arena.emplace(count);
  return *arena;
}

/// Counts the loops that a thread is in. An inner one stays in the arena of the outermost.
struct Nesting {
  static inline thread_local int depth = 0;

  Nesting() { ++depth; }
  ~Nesting() { --depth; }
};

}  // namespace

void set_threads(int count) {
  if (count < 0) throw std::invalid_argument("the number of threads can't be negative");
  limit = count;
}

int threads() {
  const int count = limit;
  return count == 0 || count > cores() ? cores() : count;
}

void for_each_index(std::size_t count, FunctionRef<void(std::size_t)> f) {
  const int allowed = threads();
  if (allowed == 1 || count < 2) {
    for (std::size_t i = 0; i < count; ++i) f(i);
    return;
  }
  const auto step = [&](std::size_t i) {
    const Nesting nesting;
    f(i);
  };
  const auto loop = [&] {
    // Otherwise an exception in an outer loop would cut this one short, without a word.
    tbb::task_group_context context(tbb::task_group_context::isolated);
    tbb::parallel_for(0UZ, count, step, tbb::simple_partitioner(), context);
  };
  Nesting::depth > 0 ? loop() : own_arena(allowed).execute(loop);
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
