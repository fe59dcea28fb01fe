// The points near a shape, as Gaussian noise about it on top of an even background.
#pragma once

#include <span>

namespace locusfit {

/// The points within some distance of a shape, and in the shell out to twice that.
struct Band {
  double width = 0;
  double count = 0, squares = 0;  ///< Σ d².
  double shell = 0;
};

class Mixture {
 public:
  Mixture(int equations, int freedom) : equations_(equations), freedom_(freedom) {}

  /// How many of the band's points the shell says are background.
  double background(const Band& band) const;
  /// The noise, from a band of about `sigma` times three or more. NaN with no points to spare.
  double noise(const Band& band, double sigma) const;
  /// The width at which a point is as likely background as noise, and at least 3σ.
  double best_width(const Band& band, double sigma) const;

  struct Correction {
    double sigma_factor, widening;
  };
  /// For a fit to the band's points alone. As that fit moves, points cross the band's edge and
  /// follow it, so it scatters more than one of a fixed set.
  Correction correction(const Band& band, double sigma) const;

 private:
  /// The share of the variance that is left within so many σ.
  double kept_variance(double multiple) const;
  /// The background's mean d².
  double even_square(const Band& band) const;

  int equations_, freedom_;
};

/// Whether more points lie in a band than chance would put in that of any shape, going by the
/// denser side of its surroundings out to `reach`.
bool stands_out(std::span<const double> distances, double width, double reach, int equations,
                int freedom);

}  // namespace locusfit
