// Many independent fits at once.
#pragma once

#include <functional>
#include <vector>

#include <locusfit/framework/function_ref.hpp>
#include <locusfit/framework/points.hpp>
#include <locusfit/framework/status.hpp>

namespace locusfit {

struct PointSet {
  PointView points;
  Noise noise{};
};

/// Called now and then, on the caller's thread, with how many are done. It may throw.
using Progress = std::function<void(std::size_t done)>;

/// Calls f with each set's index, sharing out the work by the sets' sizes.
void for_each_set(std::span<const PointSet> sets, FunctionRef<void(std::size_t)> f,
                  const Progress& progress);

/// `fit_one(set)` for each. One that it refuses gets `blank`, with `invalid_input` and the cause.
template <class Result>
std::vector<Result> fit_each(std::span<const PointSet> sets, const auto& fit_one,
                             const Result& blank, const Progress& progress) {
  std::vector<Result> results(sets.size());
  const auto fit_set = [&](std::size_t i) {
    try {
      results[i] = fit_one(sets[i]);
    } catch (const std::invalid_argument& error) {
      results[i] = blank;
      results[i].status = Status::invalid_input;
      results[i].message = error.what();
      if constexpr (requires { blank.n; }) results[i].n = sets[i].points.size();
    }
  };
  for_each_set(sets, fit_set, progress);
  return results;
}

}  // namespace locusfit
