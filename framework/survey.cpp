#include <locusfit/framework/math/ldlt.hpp>
#include <locusfit/framework/survey.hpp>
#include <locusfit/framework/threads.hpp>

namespace locusfit {
namespace {

/// A singular matrix whose entries were saved to six digits has an eigenvalue within this share of
/// its trace from 0.
constexpr double saved_rounding = 1e-5;
constexpr double least_variance = 1e-290;

template <int D>
bool is_positive_definite(Mat<double, D> m, double shift) {
  for (int j = 0; j < D; ++j) m[j][j] += shift;
  return count_non_positive(m) == 0;
}

/// For a covariance that is not plainly positive definite. Throws unless it is only singular.
template <int D>
[[gnu::noinline]] void check_singular(const Mat<double, D>& covariance, std::size_t index) {
  const auto is_zero = [](const auto& row) {
    return abs(row[largest_entry(row)]) < least_variance;
  };
  if (!std::ranges::all_of(covariance, is_finite<D>) || !std::isfinite(trace(covariance)))
    throw InvalidPoint(index, "its covariance is not finite");
  if (std::ranges::all_of(covariance, is_zero)) throw InvalidPoint(index, "its covariance is zero");
  if (!is_positive_definite(covariance, saved_rounding * trace(covariance)))
    throw InvalidPoint(index, "its covariance is indefinite (it has a negative variance)");
}

void require_count(std::size_t given, std::size_t wanted, const char* what) {
  if (given == wanted) return;
  throw std::invalid_argument("expected " + std::to_string(wanted) + " " + what + ", but got " +
                              std::to_string(given));
}

void take_weights(std::span<const double> weights, PointData& data) {
  require_count(weights.size(), data.points.size(), "weights, one for each point");
  const double share = 1 / static_cast<double>(weights.size());
  double mean = 0;
  std::size_t used = 0;
  for (std::size_t i = 0; i < weights.size(); ++i) {
    if (!std::isfinite(weights[i])) throw InvalidPoint(i, "its weight is not finite");
    if (weights[i] < 0) throw InvalidPoint(i, "its weight is negative");
    mean += share * weights[i];
    used += weights[i] > 0 ? 1 : 0;
  }
  data.weights = weights.data();
  data.used = used;
  if (used > 0) data.mean_weight = mean / (share * static_cast<double>(used));
}

template <int D>
[[gnu::flatten]] void take_covariances(std::span<const double> covariances, PointData& data) {
  const std::size_t n = data.points.size();
  require_count(covariances.size(), n * triangle(D),
                "covariance entries, a triangle for each point");
  double total = 0;
  for (std::size_t i = 0; i < n; ++i) {
    const auto covariance = make_symmetric<D>(
        [&](int j, int k) { return covariances[i * triangle(D) + upper_index(D, k, j)]; });
    const double size = trace(covariance);
    if (!(size > D * least_variance && is_positive_definite(covariance, -saved_rounding * size))) {
      check_singular(covariance, i);
      data.has_singular_covariance = true;
    }
    total += D / size;
  }
  data.covariances = covariances.data();
  data.mean_weight = total / static_cast<double>(n);
}

}  // namespace

void check_sigma(std::optional<double> sigma) {
  if (sigma && !(*sigma > 0 && *sigma < infinity)) {
    throw std::invalid_argument("sigma must be positive and finite");
  }
}

PointData checked_data(const PointView& points, const Noise& noise, int dimension) {
  require_count(points.dimension(), dimension, "coordinates for each point");
  check_sigma(noise.sigma);
  if (!noise.weights.empty() && !noise.covariances.empty()) {
    throw std::invalid_argument("give weights or covariances, not both");
  }
  PointData data{points};
  if (!noise.weights.empty()) take_weights(noise.weights, data);
  unrolled<max_dimension>([&](auto j) {
    if (!noise.covariances.empty() && dimension == j + 1)
      take_covariances<j + 1>(noise.covariances, data);
  });
  return data;
}

Frame bounding_frame(const PointData& data) {
  const int dimension = data.points.dimension();
  auto low = make_vec<max_dimension>([](int) { return infinity; }), high = -1.0 * low;
  constexpr std::size_t run = 4096;
  for (std::size_t first = 0; first < data.points.size(); first += run) {
    if (first > 0) Interruptible::poll();
    const std::size_t last = min(first + run, data.points.size());
    std::size_t first_fault = last;
    for (int j = 0; j < dimension; ++j) {
      double least = low[j], most = high[j];
      for (std::size_t i = first; i < last; ++i) {
        if (!data.is_used(i)) continue;
        const double x = data.points(i, j);
        if (!std::isfinite(x)) [[unlikely]]
          first_fault = min(first_fault, i);
        least = min(least, x);
        most = max(most, x);
      }
      low[j] = least, high[j] = most;
    }
    if (first_fault < last) throw InvalidPoint(first_fault, "a coordinate is not finite");
  }
  Frame frame{.scale = 0};
  for (int j = 0; j < dimension && data.used > 0; ++j) {
    frame.origin[j] = low[j] / 2 + high[j] / 2;
    frame.scale = max(frame.scale, high[j] / 2 - low[j] / 2);
  }
  return frame;
}

}  // namespace locusfit
