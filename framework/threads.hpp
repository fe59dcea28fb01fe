#pragma once

#include <cstddef>

#include <locusfit/framework/function_ref.hpp>

namespace locusfit {

/// Limits the threads that a fit may use; 0, the default, means every core. No result depends on
/// it.
void set_threads(int count);
int threads();

/// Calls f(0), …, f(count − 1), in any order and on any threads.
void for_each_index(std::size_t count, FunctionRef<void(std::size_t)> f);

}  // namespace locusfit
