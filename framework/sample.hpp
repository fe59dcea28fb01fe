#pragma once

#include <locusfit/framework/subset.hpp>

namespace locusfit {

/// A copy of a bounded number of the points, for guessing and for trying starts.
template <int D>
class Sample {
 public:
  static constexpr std::size_t limit = 1024;

  explicit Sample(const PointData& data)
      : subset_(sample_of(data, limit)), data_(subset_.seen_as(data)), points_(subset_.size()) {
    for (std::size_t i = 0; i < points_.size(); ++i) points_[i] = data_.point<D>(i);
  }
  Sample(const Sample&) = delete;
  Sample& operator=(const Sample&) = delete;

  /// In the frame.
  std::span<const Vec<double, D>> points() const { return points_; }
  const PointData& data() const { return data_; }

 private:
  Subset subset_;
  PointData data_;
  std::vector<Vec<double, D>> points_;
};

}  // namespace locusfit
