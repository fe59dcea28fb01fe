#pragma once

#include <nanobind/nanobind.h>
#include <unistd.h>

#include <locusfit/framework/threads.hpp>

namespace locusfit::python {

/// While this lives, other Python threads run, and Ctrl-C ends the library's work.
class Unlocked {
 public:
  ~Unlocked() {
    try {
      PyEval_RestoreThread(state_);
    } catch (...) {
      // At exit, Python before 3.14 ends a daemon thread here by unwinding it, which through
      // nanobind's own guard would abort the program. Later versions leave it waiting, like this.
      while (true) pause();
    }
  }

 private:
  static constexpr auto check_signals = [] {
    if (gettid() != getpid()) return;  // Only the main thread handles them.
    const nanobind::gil_scoped_acquire lock;
    if (PyErr_CheckSignals() != 0) throw nanobind::python_error();
  };

  Interruptible interruptible_{check_signals};
  PyThreadState* state_ = PyEval_SaveThread();
};

/// For a function that touches no Python object.
using unlocked = nanobind::call_guard<Unlocked>;

}  // namespace locusfit::python
