#pragma once

#include <nanobind/nanobind.h>
#include <unistd.h>

#include <locusfit/framework/threads.hpp>

namespace locusfit::python {

[[noreturn]] inline void wait_for_exit() {
  while (true) pause();
}

/// Runs a call of Python's C API that may take the GIL. At exit, Python before 3.14 ends a daemon
/// thread there by unwinding it, which through nanobind's guards would abort the program. Later
/// versions leave it waiting, like this.
auto safe_at_exit(const auto& call) {
  try {
    return call();
  } catch (...) {
    wait_for_exit();
  }
}

/// While this lives, other Python threads run, and Ctrl-C ends the library's work.
class Unlocked {
 public:
  ~Unlocked() {
    safe_at_exit([&] { PyEval_RestoreThread(state_); });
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

/// While this lives, any of the library's threads may use Python.
class Locked {
 public:
  Locked() {
    if (Py_IsInitialized() == 0) wait_for_exit();
    state_ = safe_at_exit(PyGILState_Ensure);
  }
  ~Locked() { PyGILState_Release(state_); }

  nanobind::object call(nanobind::handle function, const nanobind::tuple& arguments) const {
    PyObject* const result =
        safe_at_exit([&] { return PyObject_CallObject(function.ptr(), arguments.ptr()); });
    if (result == nullptr) throw nanobind::python_error();
    return nanobind::steal(result);
  }

 private:
  PyGILState_STATE state_;
};

}  // namespace locusfit::python
