// A fixed curve whose points are disturbed along the normal and corrected, many times over.
#pragma once

#include "studies/batched.hpp"
#include "studies/bezier/scenes.hpp"
#include "studies/study.hpp"

namespace locusfit::studies {

struct SingularPlan {
  int points, trials, fits;
  double sigma;
  std::string method;
  std::vector<double> fit_sigmas;
  std::vector<std::string> estimators;
};

/// One point in one trial. Lengths are in units of σ, and NaN where a correction failed.
struct Observation {
  double true_gradient, gradient;  ///< ‖Pₓ‖ at the true point, and at the noisy one.
  double distance, exact_distance;
  double miss;    ///< From the true point to the corrected one.
  double offset;  ///< The same along the normal, with its sign.
};

struct Specimen {
  std::string name;
  BezierCurve curve;
  Scene scene;
  std::vector<std::vector<Observation>> trials;

  Specimen(std::string name, BezierCurve curve, const SingularPlan& plan, const Context& context);

  /// A quantity of the observations whose `key` lies between two of its quantiles.
  Groups select(FunctionRef<double(const Observation&)> quantity, double Observation::* key,
                double from, double to) const;
};

/// Each adds its claims, figures and tables.
void add_corrections(Findings&, const std::vector<Specimen>& conic_cusp_node, const SingularPlan&,
                     const Context&);
void add_residuals(Findings&, std::span<const Specimen> cubics, const SingularPlan&);
void add_fits(Findings&, std::span<const Specimen> cubics, const SingularPlan&, const Context&);

}  // namespace locusfit::studies
