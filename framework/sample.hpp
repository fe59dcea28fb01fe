#pragma once

#include <numbers>
#include <vector>

#include <locusfit/framework/passes/pass.hpp>

namespace locusfit {

/// A copy of a bounded number of the points, in their frame, for guessing and for trying starts.
template <int D>
class Sample {
 public:
  static constexpr std::size_t limit = 1024;

  explicit Sample(const PointData& data) : mean_weight_(data.mean_weight) {
    // One point from each of equal runs. The golden ratio keeps out of step with a scanner's rows.
    const std::size_t count = min(data.used, limit);
    std::size_t index = 0, rank = 0;
    points_.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t first = data.used * i / count, length = data.used * (i + 1) / count - first;
      const double turns = static_cast<double>(i) * std::numbers::phi;
      const std::size_t wanted =
          first + static_cast<std::size_t>((turns - floor(turns)) * static_cast<double>(length));
      if (data.used == data.points.size()) index = rank = wanted;
      for (; rank < wanted || !data.is_used(index); ++index) rank += data.is_used(index) ? 1 : 0;
      add(data, index);
    }
  }

  std::span<const Vec<double, D>> points() const { return points_; }

  PointData data() const {
    return {.points = {points_.front().data(), points_.size(), D},
            .weights = weights_.empty() ? nullptr : weights_.data(),
            .covariances = covariances_.empty() ? nullptr : covariances_.data(),
            .mean_weight = mean_weight_};
  }

 private:
  void add(const PointData& data, std::size_t index) {
    points_.push_back(make_vec<D>(
        [&](int j) { return (data.points(index, j) - data.frame.origin[j]) / data.frame.scale; }));
    if (data.weights != nullptr) weights_.push_back(data.weights[index]);
    for (int k = 0; k < triangle(D) && data.covariances != nullptr; ++k) {
      covariances_.push_back(data.covariances[index * triangle(D) + k]);
    }
  }

  std::vector<Vec<double, D>> points_;
  std::vector<double> weights_, covariances_;
  double mean_weight_;
};

}  // namespace locusfit
