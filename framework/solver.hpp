// The one contact with Ceres's solver, which is compiled once for all models.
#pragma once

#include <locusfit/framework/function_ref.hpp>

namespace locusfit {

/// Writes size + 1 residuals at z. Where the solver has moved to z, rather than only trying it, it
/// also asks for their Jacobian, column by column. Residuals of 0 there make it stop.
using SmallProblem = FunctionRef<void(const double* z, double* residuals, double* jacobian)>;

/// Levenberg–Marquardt from z = 0. It judges nothing: the problem keeps what it needs of the way.
void levenberg_marquardt(int size, int iterations, SmallProblem problem);

}  // namespace locusfit
