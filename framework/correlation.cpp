#include <numeric>

#include <locusfit/framework/correlation.hpp>
#include <locusfit/framework/remote/remote.hpp>

namespace locusfit {
namespace {

/// As an autoregression of the first order, which suits short ranges.
double inflation_by_neighbours(double lag_one, double count, double fitted) {
  if (!(lag_one * sqrt(count) > 3.3)) return 1;
  const double unbiased = min(lag_one + (fitted * (1 + lag_one) + 2 * lag_one) / count, 1 - 1e-9);
  return (1 + unbiased) / (1 - unbiased);
}

/// What χ²/dof exceeds once in 10⁴ times, by Wilson and Hilferty's approximation.
double rare_ratio(double dof) {
  const double variance = 2 / (9 * dof), root = 1 - variance + 3.72 * sqrt(variance);
  return root * root * root;
}

/// From the sums of ever longer blocks, which show a slow drift even under much white noise.
double inflation_by_blocks(const Series& series, std::size_t size, const Expected& expected) {
  auto sums = series.blocks;
  double inflation = 1;
  for (std::size_t count = 1 + (size - 1) / Series::block_size(size); count >= 6;
       count = (count + 1) / 2) {
    const auto blocks = static_cast<double>(count);
    const double lean = expected.lean * sqrt(static_cast<double>(size) / blocks);
    const double ratio = square(max(sqrt(squared_norm(sums) / series.squares) - lean, 0.0));
    // In any order the fit takes out the mean; in the shape's own, each parameter takes a share.
    if (ratio > 1.7 && ratio * blocks / (blocks - 1) > rare_ratio(blocks - 1)) {
      inflation = max(inflation, ratio * blocks / max(blocks - expected.fitted, blocks / 4));
    }
    sums = make_vec<Series::block_count>(
        [&](int i) { return 2 * i < Series::block_count ? sums[2 * i] + sums[2 * i + 1] : 0; });
  }
  return inflation;
}

Correlation in_given_order(const Series& series, const PointData& data, const Expected& expected) {
  const double lag_one = series.lagged / series.squares;
  const double inflation =
      max(inflation_by_neighbours(lag_one - square(expected.lean), static_cast<double>(data.used),
                                  expected.fitted),
          inflation_by_blocks(series, given_count(data), expected));
  return inflation > 1 ? Correlation{lag_one, inflation} : Correlation{};
}

/// The axis by which the points are sorted, or −1. A grid's rows, which tie, don't count.
int sorted_axis(const PointView& points) {
  for (int j = 0; j < points.dimension(); ++j) {
    std::size_t rises = 0, falls = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
      rises += points(i, j) > points(i - 1, j) ? 1 : 0;
      falls += points(i, j) < points(i - 1, j) ? 1 : 0;
    }
    if (min(rises, falls) == 0 && 2 * max(rises, falls) > points.size()) return j;
  }
  return -1;
}

Correlation in_order_of_feet(const PointData& data, int axis, const Expected& expected,
                             const Remeasure& remeasure) {
  std::vector<double> feet = remeasure.feet(data);
  std::ranges::replace_if(feet, [](double x) { return std::isnan(x); }, 0);
  std::vector<std::size_t> order = spread_ranks(data.used, data.used);
  std::ranges::stable_sort(order, {},
                           [&](std::size_t i) { return feet[i * data.points.dimension() + axis]; });
  Subset sorted;
  sorted.assign(data, order);
  return in_given_order(remeasure.series(sorted.seen_as(data)), sorted.seen_as(data), expected);
}

}  // namespace

Correlation correlation_of(const Series& series, const PointData& data, const Expected& expected,
                           const Remeasure& remeasure) {
  const Correlation given = in_given_order(series, data, expected);
  if (given.inflation == 1) return given;

  // Sorting by a noisy coordinate sorts the errors too, where the shape faces along that axis. The
  // feet's order is free of them.
  std::vector<std::size_t> middle(min<std::size_t>(data.used, 4096));
  std::iota(middle.begin(), middle.end(), (data.used - middle.size()) / 2);
  const Subset window = gather(data, middle);
  const int axis = sorted_axis(window.points());
  if (axis < 0) return given;

  const Subset sample = sample_of(data, 65536);
  Correlation result = in_order_of_feet(sample.seen_as(data), axis, expected, remeasure);
  if (sample.size() == data.used) return result;
  result.inflation = 1 + (result.inflation - 1) * static_cast<double>(data.used) /
                             static_cast<double>(sample.size());
  const Correlation near =
      in_order_of_feet(window.seen_as(data), axis, {0, expected.lean}, remeasure);
  return near.inflation > result.inflation ? near : result;
}

double widening_for(const Correlation& correlation, double count, double fitted,
                    bool sigma_is_given) {
  if (correlation.inflation == 1) return 1;
  // However smooth the residuals, they count as two independent values for each parameter.
  const double inflation = max(min(correlation.inflation, count / (2 * max(fitted, 1.0))), 1.0);
  return sqrt(inflation * (sigma_is_given ? 1 : (count - fitted) / (count - fitted * inflation)));
}

}  // namespace locusfit
