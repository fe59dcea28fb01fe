#include <bit>
#include <cmath>

#include <locusfit/framework/simulation/defect.hpp>
#include <locusfit/framework/simulation/trials.hpp>

namespace locusfit {
namespace {

/// Counts values that are not negative, by their exponent and the first bits after it.
class Histogram {
 public:
  void add(double value) { ++bins_[std::bit_cast<std::uint64_t>(value) >> dropped_bits]; }

  double median(std::uint64_t count) const {
    std::uint64_t bin = 0;
    for (std::uint64_t seen = bins_[0]; 2 * seen < count;) seen += bins_[++bin];
    return bin == 0 ? 0 : std::bit_cast<double>((2 * bin + 1) << (dropped_bits - 1));
  }

 private:
  static constexpr int dropped_bits = 45;
  std::vector<std::uint64_t> bins_ = std::vector<std::uint64_t>(1ULL << (63 - dropped_bits));
};

}  // namespace

Defect measure_defect(const Design& design, const Correction& correct, const Plan& plan) {
  const std::size_t n = design.size(), dimension = design.dimension, equations = design.equations;

  const auto produce = [&](std::size_t count, std::span<double> noise, double* defects) {
    std::vector<double> moved(count * n * dimension);
    for (std::size_t i = 0; i < count * n; ++i) {
      for (std::size_t j = 0; j < dimension; ++j) {
        double& x = moved[i * dimension + j] = design.points[i % n * dimension + j];
        for (std::size_t e = 0; e < equations; ++e) {
          x += plan.sigma * noise[i * equations + e] *
               design.normals[(i % n * equations + e) * dimension + j];
        }
      }
    }
    const auto corrected = correct({moved.data(), count * n, design.dimension}).positions;
    for (std::size_t i = 0; i < count * n; ++i) {
      double product = 0;  // D = 2 (x − x̂)·(x̂ − x̄), which cancels no digits.
      for (std::size_t j = 0, at = i * dimension; j < dimension; ++j, ++at) {
        product +=
            (moved[at] - corrected[at]) * (corrected[at] - design.points[i % n * dimension + j]);
      }
      defects[i] = std::abs(2 * product);
    }
  };

  Histogram histogram;
  Moments moments;
  double largest = missing;
  run_trials(plan, n * equations, n, produce, [&](std::uint64_t /*trial*/, const double* defects) {
    for (const double defect : std::span(defects, n)) {
      if (!std::isfinite(defect)) continue;
      histogram.add(defect);
      moments.add(defect);
      largest = std::fmax(largest, defect);
    }
  });
  const auto count = static_cast<std::uint64_t>(moments.count);
  return {plan.trials * n, plan.trials * n - count, moments.mean(),
          count > 0 ? histogram.median(count) : missing, largest};
}

}  // namespace locusfit
