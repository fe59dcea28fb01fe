// McKinnon and Lovell's test of a projection method. A true point x̄ is moved along the normal to x,
// and corrected to x̂. If x̂ is the nearest point, D = ‖x − x̄‖² − ‖x − x̂‖² − ‖x̄ − x̂‖² is 0.
#pragma once

#include <locusfit/framework/simulation/design.hpp>

namespace locusfit {

/// Moves points onto the design's shape. It is called from several threads at once.
using Correction = std::function<Projections(const PointView&)>;

/// Of |D|, over every point of every trial.
struct Defect {
  std::uint64_t points;
  std::uint64_t failed;  ///< Points that the method could not correct.
  double mean;
  double median;  ///< From a histogram, so within 0.4%.
  double largest;
};

Defect measure_defect(const Design& design, const Correction& correct, const Plan& plan);

}  // namespace locusfit
