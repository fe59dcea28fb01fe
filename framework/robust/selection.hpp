// Finds the points that lie on a shape among others that don't.
#pragma once

#include <locusfit/framework/robust/consensus.hpp>
#include <locusfit/framework/robust/shapes.hpp>

namespace locusfit {

struct Selection {
  Subset inliers;
  std::vector<std::uint8_t> mask;      ///< For each point given.
  double threshold;                    ///< In the caller's units.
  double sigma_factor = 1;             ///< From the inliers' scatter to the noise before trimming.
  double widening = 1;                 ///< On error bars that use the latter.
  std::optional<FramedShape> shape{};  ///< That the inliers were measured from.
};

/// Empty if no shape stands out. There must be as many points as the model needs.
std::optional<Selection> select_inliers(const Shapes& shapes, const PointData& data,
                                        const Consensus& consensus);

}  // namespace locusfit
