#include <locusfit/framework/survey.hpp>
#include <locusfit/framework/threads.hpp>

namespace locusfit {
namespace {

/// A singular matrix whose entries were saved to six digits has an eigenvalue within this share of
/// its trace from 0.
constexpr double saved_rounding = 1e-5;

double trace_of(const double* upper, int dimension) {
  double trace = 0;
  for (int j = 0, at = 0; j < dimension; at += dimension - j++) trace += upper[at];
  return trace;
}

/// Whether every eigenvalue is above that share of the trace.
bool exceeds(const double* upper, int dimension, double share) {
  const double trace = trace_of(upper, dimension);
  Mat<double, max_dimension> m;
  for (int i = 0; i < dimension; ++i) {
    for (int j = i; j < dimension; ++j) m[i][j] = *upper++ / trace - (i == j ? share : 0);
  }
  for (int k = 0; k < dimension; ++k) {
    if (!(m[k][k] > 0)) return false;
    for (int i = k + 1; i < dimension; ++i) {
      const double factor = m[k][i] / m[k][k];
      for (int j = i; j < dimension; ++j) m[i][j] -= factor * m[k][j];
    }
  }
  return true;
}

double weight_of_covariance(const double* upper, int dimension, std::size_t index) {
  const std::span entries(upper, triangle(dimension));
  if (!std::ranges::all_of(entries, [](double x) { return std::isfinite(x); })) {
    throw InvalidPoint(index, "its covariance is not finite");
  }
  const double trace = trace_of(upper, dimension);
  if (std::ranges::all_of(entries, [](double x) { return abs(x) < 1e-290; })) {
    throw InvalidPoint(index, "its covariance is zero");
  }
  if (!(trace > 0) || !exceeds(upper, dimension, -saved_rounding)) {
    throw InvalidPoint(index, "its covariance is indefinite (it has a negative variance)");
  }
  return dimension / trace;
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

void take_covariances(std::span<const double> covariances, PointData& data) {
  const int dimension = data.points.dimension();
  const std::size_t n = data.points.size(), entries = triangle(dimension);
  require_count(covariances.size(), n * entries, "covariance entries, a triangle for each point");
  double total = 0;
  for (std::size_t i = 0; i < n; ++i) {
    total += weight_of_covariance(&covariances[i * entries], dimension, i);
    data.has_singular_covariance = data.has_singular_covariance ||
                                   !exceeds(&covariances[i * entries], dimension, saved_rounding);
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
  if (!noise.covariances.empty()) take_covariances(noise.covariances, data);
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
