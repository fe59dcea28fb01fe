// Points in chunks on other processes. A fit sends its own passes to them and adds up the sums.
#pragma once

#include <functional>
#include <string>

#include <locusfit/framework/remote/remote.hpp>

namespace locusfit {

/// Gives each chunk's answer() to a request, in the chunks' order.
using Ask = std::function<std::vector<std::string>(const std::string& request)>;

/// Runs where a chunk is held, which needs the same build and plugins. A chunk may be empty.
/// Requests are trusted: they are no format for strangers to write.
std::string answer(const std::string& request, std::size_t chunk_index, const PointView& points,
                   const Noise& noise);

/// The asking side.
class Chunks : public Remote {
 public:
  /// Throws std::invalid_argument for what a fit of all the points would refuse.
  Chunks(Ask ask, int dimension);

  PointData data() const;

  void run(const PassType& type, const void* pass, const PointData& data,
           std::span<double> sums) const override;
  Subset gather(const PointData& data, std::span<const std::size_t> ranks) const override;

 private:
  Ask ask_;
  /// How many points, and how many used ones, come before each chunk and before the end.
  std::vector<std::size_t> first_indices_{0}, first_ranks_{0};
  double mean_weight_ = 1;
  bool has_singular_covariance_ = false;
  Subset sample_;
};

}  // namespace locusfit
