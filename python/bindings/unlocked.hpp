#pragma once

#include <chrono>

#include <nanobind/nanobind.h>

#include <locusfit/framework/threads.hpp>

namespace locusfit::python {

/// While this lives, other Python threads run, and Ctrl-C ends the library's work.
class Unlocked {
  struct CheckSignals {
    using Clock = std::chrono::steady_clock;

    /// Not at every call: a busy thread keeps the GIL for 5 ms after it is asked for.
    void operator()() const {
      const auto now = Clock::now();
      if (since == Clock::time_point{}) since = now;
      if (now - since < std::chrono::milliseconds(100)) return;
      since = now;
      const nanobind::gil_scoped_acquire lock;
      if (lock.is_valid() && PyErr_CheckSignals() != 0) throw nanobind::python_error();
    }

    mutable Clock::time_point since{};
  };

  CheckSignals check_;
  Interruptible interruptible_{check_};
  nanobind::gil_scoped_release release_;
};

/// For a function that touches no Python object.
using unlocked = nanobind::call_guard<Unlocked>;

}  // namespace locusfit::python
