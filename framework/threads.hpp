#pragma once

#include <locusfit/framework/function_ref.hpp>

namespace locusfit {

/// Limits the threads that a fit may use; 0, the default, means every core. No result depends on it.
void set_threads(int count);
int threads();

/// Runs two jobs, side by side if a thread is free.
void run_both(FunctionRef<void()> first, FunctionRef<void()> second);

}  // namespace locusfit
