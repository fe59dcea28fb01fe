// Points that a fit reaches only through passes and samples.
#pragma once

#include <string_view>

#include <locusfit/framework/subset.hpp>

namespace locusfit {

/// What another process needs to run a pass from its bytes. Each is listed by name while it lives.
struct PassType {
  using Run = void (*)(const void* pass, const PointData& data, std::span<double> sums);

  PassType(std::string_view name, std::size_t bytes, std::size_t size, std::size_t maxima, Run run);
  PassType(const PassType&) = delete;
  PassType& operator=(const PassType&) = delete;
  ~PassType();

  /// Throws std::invalid_argument if this process has no such pass.
  static const PassType& named(std::string_view name);

  std::string_view name;
  std::size_t bytes, size, maxima;
  Run run;
};

class Remote {
 public:
  virtual ~Remote() = default;

  /// `data` says how the pass is to see the points.
  virtual void run(const PassType& type, const void* pass, const PointData& data,
                   std::span<double> sums) const = 0;
  /// As locusfit::gather().
  virtual Subset gather(const PointData& data, std::span<const std::size_t> ranks) const = 0;

  std::size_t size = 0;    ///< Of all the points, used or not.
  bool has_points = true;  ///< If not, only their moments and a sample are left.
};

/// How many points the caller gave.
inline std::size_t given_count(const PointData& data) {
  return data.remote == nullptr ? data.points.size() : data.remote->size;
}

}  // namespace locusfit
