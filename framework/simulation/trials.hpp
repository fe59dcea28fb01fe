// Runs trials on every thread and hands over their results in order, in bounded memory.
#pragma once

#include <locusfit/framework/function_ref.hpp>
#include <locusfit/framework/simulation/design.hpp>

namespace locusfit {

/// Fills a row for each of `count` trials, given their standard normal noises one after another.
using Produce = FunctionRef<void(std::size_t count, std::span<double> noise, double* rows)>;
using Consume = FunctionRef<void(std::uint64_t trial, const double* row)>;

/// Each trial has `noise_size` random numbers and a row of `width` results. Throws
/// std::invalid_argument for a plan that makes no sense.
void run_trials(const Plan& plan, std::size_t noise_size, std::size_t width, Produce produce,
                Consume consume);

/// A sample's mean and spread. Two samples add.
struct Moments {
  double count = 0, total = 0, squares = 0;

  void add(double x) { *this += {1, x, x * x}; }
  void operator+=(const Moments& other) {
    count += other.count;
    total += other.total;
    squares += other.squares;
  }

  double mean() const { return total / count; }
  double variance() const;
  double error_of_mean() const;
};

}  // namespace locusfit
