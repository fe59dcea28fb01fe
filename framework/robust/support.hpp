// Lying in a shape's band is not enough. These find the parts of the band that hold clutter rather
// than the shape, by comparing each with its surroundings.
#pragma once

#include <vector>

#include <locusfit/framework/robust/counting.hpp>

namespace locusfit {

/// A point within some widths of the shape.
struct Neighbour {
  std::size_t index;
  double distance, leverage;
  std::uint16_t cell;
};

struct BandSize {
  double width;
  double natural;  ///< The greater of that and the width that suits the noise.
  double reach;    ///< Out to which there are neighbours.
  int equations;
};

/// Drops the cells where clutter crosses the band or lies in it off the shape, and each high class
/// of leverage in which the band is no denser than chance would make it: strays on a part of the
/// shape that was never measured. A fit bends to meet a clump, so it must first be made without
/// any.
void keep_supported(std::vector<Neighbour>& neighbours, const BandSize& band, double sigma,
                    double mean_leverage, bool drop_clumps);

}  // namespace locusfit
