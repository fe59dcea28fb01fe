// Points for the tests.
#pragma once

#include <gmock/gmock.h>

#include <locusfit/locusfit.hpp>

#include "clutter.hpp"

namespace locusfit {

inline void PrintTo(Status status, std::ostream* out) { *out << to_string(status); }

template <Model M>
Points<M::dimension> arc(const Parameters<M>& shape, std::size_t count, double degrees) {
  const auto flat = trace<M>(shape, count, degrees);
  Points<M::dimension> points(count);
  for (std::size_t i = 0; i < flat.size(); ++i)
    points[i / M::dimension][i % M::dimension] = flat[i];
  return points;
}

template <Model M>
double cost_at(const Parameters<M>& shape, const PointView& points, const Noise& noise = {}) {
  double cost = 0;
  for (const double d : project<M>(shape, points, {}, noise).distances) cost += d * d;
  return cost;
}

/// Matches parameters, or any vector, entry by entry.
template <class Struct>
auto near_to(const Struct& wanted, double tolerance) {
  return testing::ResultOf([](const Struct& got) { return to_vec(got); },
                           testing::Pointwise(testing::DoubleNear(tolerance), to_vec(wanted)));
}

inline auto refuses_with(const std::string& cause) {
  return testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr(cause));
}

/// Calls f(estimator) for each built-in one that the model takes.
template <Model M>
void for_each_estimator(const auto& f) {
  for_each_type(BuiltinEstimators{}, [&]<class E>() {
    if constexpr (EstimatorFor<E, M>) {
      SCOPED_TRACE(E::name);
      f(E{});
    }
  });
}

}  // namespace locusfit
