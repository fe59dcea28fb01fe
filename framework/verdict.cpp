#include <boost/math/distributions/chi_squared.hpp>
#include <fmt/format.h>

#include <locusfit/framework/verdict.hpp>

namespace locusfit {
namespace verdicts {

Verdict too_few_points(std::string_view model, std::size_t given, int needed) {
  return {
      Status::too_few_points,
      fmt::format("the {} needs at least {} points, but has {}; add points", model, needed, given)};
}

Verdict coincident() {
  return {Status::degenerate,
          "the points all coincide; check that the columns are the coordinates"};
}

Verdict not_unique(std::string_view model) {
  return {Status::degenerate,
          fmt::format("more than one {} fits exactly as well, as when points repeat or lie on a "
                      "simpler shape; add points elsewhere on it, or try a simpler model",
                      model)};
}

Verdict too_flat(std::string_view model) {
  return {Status::degenerate,
          fmt::format("the points bend too little to give the {} a finite size; "
                      "measure more of it, or fit a line or plane",
                      model)};
}

Verdict wrong_shape(std::string_view model) {
  return {Status::wrong_shape,
          fmt::format("the best fit is no {}, but another kind of shape with the same terms; try "
                      "the geometric estimator, or a more general model",
                      model)};
}

Verdict no_start(std::string_view model) {
  return {Status::degenerate,
          fmt::format("no {} near the points was found to start from; check that they "
                      "lie on one, or try a simpler model",
                      model)};
}

Verdict no_foot() {
  return {Status::not_converged,
          "some point has no nearest point on the fitted shape; remove stray points, or try a "
          "simpler model"};
}

Verdict out_of_iterations(int iterations) {
  return {Status::not_converged,
          fmt::format("the solver had not settled after {} iterations; raise "
                      "max_iterations, or check that the model suits the points",
                      iterations)};
}

Verdict stalled() {
  return {Status::not_converged,
          "the solver stalled short of a minimum; give a start, or check that the model suits the "
          "points"};
}

Verdict leaves_its_kind(std::string_view model) {
  return {Status::ill_determined,
          fmt::format("the fit keeps improving as the {} turns into another kind of shape; measure "
                      "more of it, or try another model",
                      model)};
}

Verdict has_rival(std::string_view model) {
  return {Status::ill_determined,
          fmt::format("a very different shape fits about as well as this {}; measure more of it, "
                      "remove stray points, or try a simpler model",
                      model)};
}

Verdict uncertain(std::string_view parameter) {
  return {Status::ill_determined,
          fmt::format("'{}' is uncertain by more than a third of its value; measure "
                      "more of the shape, or add points",
                      parameter)};
}

Verdict too_noisy() {
  return {Status::ill_determined,
          "the scatter exceeds the shape's smallest radius of curvature; remove stray points, or "
          "check that the model suits the points"};
}

Verdict filled(std::string_view model) {
  return {Status::ill_determined,
          fmt::format("the points fill the {} rather than trace it: their scatter exceeds a third "
                      "of its size; fit its outline alone, or measure more of it",
                      model)};
}

Verdict blurred(std::string_view model) {
  return {Status::ill_determined,
          fmt::format("the scatter is nearly as wide as the measured part of the {} is long, which "
                      "makes its size too small; measure more of it, or fix its size",
                      model)};
}

Verdict sharpened(std::string_view model) {
  return {Status::ill_determined,
          fmt::format("noise may have sharpened the tightest bend of this {}, which makes its size "
                      "too small; measure more of it, or fix its size",
                      model)};
}

Verdict beyond_limits(std::string_view model) {
  return {
      Status::degenerate,
      fmt::format("no {} near the points has the fixed values and lies within the bounds; check "
                  "them, or give a start",
                  model)};
}

Verdict adrift(std::string_view parameter) {
  return {
      Status::ill_determined,
      fmt::format("the points barely determine '{}'; measure more of the shape, or fix or bound "
                  "it",
                  parameter)};
}

Verdict two_places(std::string_view model) {
  return {Status::ill_determined,
          fmt::format("with these fixed values and bounds, the {} fits about as well in another "
                      "place; bound its centre, or measure more of it",
                      model)};
}

Verdict no_consensus(std::string_view model) {
  return {Status::no_consensus,
          fmt::format("no {} holds more points than their scatter would give by chance; crop the "
                      "points to the shape, give a threshold, or try another model",
                      model)};
}

}  // namespace verdicts

std::string correlation_warning(double correlation, double widening) {
  return fmt::format(
      "neighbouring residuals are correlated ({:.2f} from one point to the next), as with form "
      "error or edge pixels, so the error bars were widened {:.3g} times",
      correlation, widening);
}

std::string bound_warning(std::string_view parameter) {
  return fmt::format(
      "'{}' lies on its bound, and the points alone would take it past; the error "
      "bars still let it vary",
      parameter);
}

std::string chi_square_warning(double chi_square, double dof) {
  if (dof < 1 || std::isnan(chi_square)) return {};
  const double below = std::isinf(chi_square) ? 1 : cdf(boost::math::chi_squared(dof), chi_square);
  if (below > 0.001 && below < 0.999) return {};
  return fmt::format("the scatter is {:.3g} times the given sigma, so the error bars are too {}",
                     std::sqrt(chi_square / dof), below > 0.5 ? "narrow" : "wide");
}

}  // namespace locusfit
