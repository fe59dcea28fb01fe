#include "studies/batched.hpp"

#include <numeric>

#include <locusfit/framework/simulation/trials.hpp>

namespace locusfit::studies {
namespace {

Batched batched(const Groups& groups, FunctionRef<double(double)> f,
                double (*statistic)(std::vector<double>&)) {
  std::array<std::vector<double>, 1 + batch_count> samples;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    for (const double value : groups[i]) {
      if (failed(value)) continue;
      samples[0].push_back(f(value));
      samples[1 + i % batch_count].push_back(samples[0].back());
    }
  }
  return make_vec<1 + batch_count>(
      [&](int i) { return samples[i].empty() ? missing : statistic(samples[i]); });
}

}  // namespace

Batched mean_of(const Groups& groups, FunctionRef<double(double)> f) {
  return batched(groups, f, [](std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
  });
}

Batched median_of(const Groups& groups, FunctionRef<double(double)> f) {
  return batched(groups, f, [](std::vector<double>& values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
  });
}

std::size_t count_of(const Groups& groups, FunctionRef<bool(double)> f) {
  std::size_t count = 0;
  for (const auto& group : groups) count += std::ranges::count_if(group, f);
  return count;
}

Batched rms_of(const Groups& groups) {
  const Batched squares = mean_of(groups, [](double x) { return x * x; });
  return make_vec<1 + batch_count>([&](int i) { return sqrt(squares[i]); });
}

Batched ratio(const Batched& a, const Batched& b) {
  return make_vec<1 + batch_count>([&](int i) { return a[i] / b[i]; });
}

Batched log_slope(std::span<const double> x, std::span<const Batched> y) {
  Moments logs;
  for (const double value : x) logs.add(log(value));
  return make_vec<1 + batch_count>([&](int batch) {
    double rise = 0, run = 0;
    for (std::size_t i = 0; i < x.size(); ++i) {
      const double offset = log(x[i]) - logs.mean();
      rise += offset * log(abs(y[i][batch]));
      run += offset * offset;
    }
    return run > 0 ? rise / run : missing;
  });
}

Measured measured(const Batched& statistic) {
  Moments batches;
  for (int i = 1; i <= batch_count; ++i) batches.add(statistic[i] - statistic[0]);
  return {statistic[0], batches.error_of_mean()};
}

}  // namespace locusfit::studies
