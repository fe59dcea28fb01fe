#include <chrono>
#include <cmath>

#include <boost/math/distributions/students_t.hpp>

#include <locusfit/framework/simulation/simulate.hpp>

namespace locusfit {
namespace {

/// One fit's part of a trial's row. The errors and then the standard errors follow these.
enum Cell : std::size_t { status_cell, seconds_cell, first_error };

void add(Tally& tally, const Outcome& outcome, double t) {
  ++tally.trials;
  ++tally.statuses.at(static_cast<std::size_t>(outcome.status));
  for (std::size_t i = 0; i < outcome.errors.size(); ++i) {
    const double error = outcome.errors[i], reach = t * outcome.std_errors[i];
    Tally::Sums& sums = tally.parameters[i];
    sums.errors.add(error);
    sums.squared_errors.add(error * error);
    if (!std::isnan(reach)) sums.covered.add(std::abs(error) <= reach ? 1 : 0);
  }
}

}  // namespace

std::uint64_t Tally::failed() const {
  std::uint64_t count = 0;
  for (std::size_t i = 0; i < status_count; ++i)
    count += has_parameters(Status(i)) ? 0 : statuses[i];
  return count;
}

Score Tally::score(std::size_t parameter) const {
  const auto& [errors, squared_errors, covered] = parameters.at(parameter);
  const double rmse = std::sqrt(squared_errors.mean());
  return {errors.mean(),
          errors.error_of_mean(),
          errors.variance(),
          rmse,
          squared_errors.error_of_mean() / (2 * rmse),
          covered.mean()};
}

void Tally::operator+=(const Tally& other) {
  trials += other.trials;
  seconds += other.seconds;
  for (std::size_t i = 0; i < status_count; ++i) statuses[i] += other.statuses[i];
  parameters.resize(std::max(parameters.size(), other.parameters.size()));
  for (std::size_t i = 0; i < other.parameters.size(); ++i) {
    parameters[i].errors += other.parameters[i].errors;
    parameters[i].squared_errors += other.parameters[i].squared_errors;
    parameters[i].covered += other.parameters[i].covered;
  }
}

std::vector<Tally> simulate(const Design& design, std::span<const Trial> estimators,
                            const Plan& plan, const std::function<void(const Outcome&)>& watch) {
  if (estimators.empty()) return {};
  const std::size_t p = design.truth.size(), size = design.points.size();
  const std::size_t part = first_error + 2 * p, width = estimators.size() * part;

  const auto produce = [&](std::size_t count, std::span<double> points, double* rows) {
    for (std::size_t trial = 0; trial < count; ++trial) {
      double* const x = &points[trial * size];
      for (std::size_t i = 0; i < size; ++i) x[i] = design.points[i] + plan.sigma * x[i];
    }
    for (std::size_t e = 0; e < estimators.size(); ++e) {
      const auto start = std::chrono::steady_clock::now();
      for (std::size_t trial = 0; trial < count; ++trial) {
        double* const cells = rows + trial * width + e * part;
        const PointView view(&points[trial * size], design.size(), design.dimension);
        const Status status =
            estimators[e](design, view, cells + first_error, cells + first_error + p);
        cells[status_cell] = static_cast<int>(status);
        cells[seconds_cell] = 0;
      }
      const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
      rows[e * part + seconds_cell] = time.count();
    }
  };

  const auto dof = static_cast<double>(design.dof);
  const double t = dof > 0 ? quantile(boost::math::students_t(dof), 0.975) : missing;
  std::vector tallies(estimators.size(), Tally{.parameters = std::vector<Tally::Sums>(p)});
  run_trials(plan, size, width, produce, [&](std::uint64_t trial, const double* row) {
    for (std::size_t e = 0; e < estimators.size(); ++e, row += part) {
      const auto status = static_cast<Status>(static_cast<int>(row[status_cell]));
      const std::size_t count = has_parameters(status) ? p : 0;
      const Outcome outcome{
          trial, e, status, {row + first_error, count}, {row + first_error + p, count}};
      add(tallies[e], outcome, t);
      tallies[e].seconds += row[seconds_cell];
      if (watch) watch(outcome);
    }
  });
  return tallies;
}

}  // namespace locusfit
