// The Pythagorean test on families of random shapes. A true point x̄ is moved along the normal to x
// and corrected to x̂, and the defect is D = ‖x − x̄‖² − ‖x − x̂‖² − ‖x̄ − x̂‖².
#pragma once

#include "studies/batched.hpp"
#include "studies/bezier/scenes.hpp"
#include "studies/study.hpp"

namespace locusfit::studies {

struct Family {
  std::string name;
  Scene (*make)(const Registry&, int degree, int count, Random&);
  std::vector<std::string> methods;
};

struct DefectPlan {
  int shapes, points;
  std::vector<int> degrees;
  std::vector<double> sigmas;
  std::vector<std::string> methods;

  static DefectPlan read(Options& options, const Registry& registry, const char* shapes,
                         const char* sigmas);

  /// They depend on the seed, the degree and their number alone.
  std::vector<Scene> scenes(const Family& family, int degree, const Context& context) const;
};

/// The noise of a scene, which is the same at every σ and for every method.
Random noise_of(std::size_t scene, const Context& context);

/// One method's results on one family and degree. Each vector has an entry for each σ.
struct Defects {
  std::string family, method;
  int degree, points;
  double median_gap;
  std::vector<double> sigmas;
  std::vector<Batched> median{}, mean{}, signed_mean{};  ///< Of |D|, of |D| and of D.
  std::vector<Batched> distance_error{};                 ///< The median of |‖x − x̂‖ − ‖x − x̄‖| / σ.
  std::vector<std::size_t> failed{};   ///< Points with no true place or no correction.
  std::vector<std::size_t> farther{};  ///< Points that were moved further than x̄ is.

  /// The slope of one of the statistics against σ on logarithmic axes, over a range of σ.
  Measured slope(const std::vector<Batched>& statistic, double from, double to) const;
};

/// The two regimes, for shapes of about size 1.
inline constexpr double small_sigma = 0.01, large_sigma = 0.1;

/// By family, then degree, then method.
std::vector<Defects> measure_defects(const std::vector<Family>& families, const DefectPlan& plan,
                                     const Context& context);

}  // namespace locusfit::studies
