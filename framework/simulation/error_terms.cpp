#include <array>
#include <cmath>

#include <locusfit/framework/simulation/error_terms.hpp>
#include <locusfit/framework/simulation/trials.hpp>

namespace locusfit {

std::vector<ErrorTerms> measure_error_terms(const Design& design, const Trial& estimator,
                                            const Plan& plan) {
  constexpr std::array<double, 4> steps{1, -1, 2, -2};
  const std::size_t p = design.truth.size(), size = design.points.size(), width = steps.size() * p;

  const auto produce = [&](std::size_t count, std::span<double> noise, double* errors) {
    std::vector<double> points(size), std_errors(p);
    for (std::size_t trial = 0; trial < count; ++trial) {
      for (const double step : steps) {
        for (std::size_t i = 0; i < size; ++i) {
          points[i] = design.points[i] + step * plan.sigma * noise[trial * size + i];
        }
        const PointView view(points.data(), design.size(), design.dimension);
        if (estimator(design, view, errors, std_errors.data()) != Status::ok)
          std::fill_n(errors, p, missing);
        errors += p;
      }
    }
  };

  struct Sums {
    Moments second, first_squared, fourth;
  };
  std::vector<Sums> sums(p);
  run_trials(plan, size, width, produce, [&](std::uint64_t /*trial*/, const double* errors) {
    const double s = plan.sigma;
    for (std::size_t i = 0; i < p; ++i, ++errors) {
      const double even = errors[0] + errors[p], wide_even = errors[2 * p] + errors[3 * p];
      const double odd = errors[0] - errors[p], wide_odd = errors[2 * p] - errors[3 * p];
      if (std::isnan(even + wide_even)) return;
      const double first = (8 * odd - wide_odd) / (12 * s);
      const double second = (16 * even - wide_even) / (24 * s * s);
      const double third = (wide_odd - 2 * odd) / (12 * s * s * s);
      sums[i].second.add(second);
      sums[i].first_squared.add(first * first);
      sums[i].fourth.add(second * second + 2 * first * third);
    }
  });

  std::vector<ErrorTerms> terms;
  terms.reserve(p);
  for (const auto& [second, first_squared, fourth] : sums) {
    terms.push_back({second.mean(), second.error_of_mean(), first_squared.mean(),
                     first_squared.error_of_mean(), fourth.mean() - second.mean() * second.mean(),
                     fourth.error_of_mean(),
                     plan.trials - static_cast<std::uint64_t>(second.count)});
  }
  return terms;
}

}  // namespace locusfit
