#include <cmath>

#include <boost/math/distributions/students_t.hpp>

#include <locusfit/framework/outline/band.hpp>

namespace locusfit::outlining {
namespace {

/// The standard error of the curve's position across itself, at each vertex: the covariance carried
/// through the slopes of the distance. Empty if it can't be told.
std::vector<double> spreads(const Shape& shape, const Path& path) {
  const auto count = static_cast<Eigen::Index>(shape.parameters.size());
  if (std::ssize(shape.fit.covariance) != count * count) return {};
  Eigen::MatrixXd covariance = Eigen::MatrixXd::Map(shape.fit.covariance.data(), count, count);
  Eigen::MatrixXd slopes = Eigen::MatrixXd::Zero(std::ssize(path), count);
  Window window;
  window.include(path);
  for (Eigen::Index j = 0; j < count; ++j) {
    if (std::isinf(covariance(j, j))) {  // The parameter does not affect the shape.
      covariance.row(j).setZero();
      covariance.col(j).setZero();
    }
    const double size = std::abs(shape.parameters[j]), error = std::sqrt(covariance(j, j));
    if (std::isnan(error)) return {};
    if (error == 0) continue;
    // Far below the error, unless rounding would swallow such a step.
    const double step = std::min(std::max({1e-4 * error, 1e-15 * size, 1e-12 * window.size()}),
                                 1e-4 * std::max(size, 1.0));
    Shape above = shape, below = shape;
    const double span = (above.parameters[j] += step) - (below.parameters[j] -= step);
    try {
      slopes.col(j) = (Eigen::VectorXd::Map(above.project(path).distances.data(), slopes.rows()) -
                       Eigen::VectorXd::Map(below.project(path).distances.data(), slopes.rows())) /
                      span;
    } catch (const std::invalid_argument&) {
      return {};  // So uncertain that even this step leaves the model, as by a negative radius.
    }
  }

  // On a nearly straight arc, huge errors of the centre and the radius all but cancel.
  const Eigen::ArrayXd variances = (slopes * covariance).cwiseProduct(slopes).rowwise().sum();
  const Eigen::VectorXd largest = slopes.cwiseAbs() * covariance.diagonal().cwiseSqrt();
  if (!(variances >= 1e-14 * largest.array().square()).all()) return {};
  const Eigen::ArrayXd result = variances.sqrt();
  return {result.begin(), result.end()};
}

}  // namespace

void add_band(Polyline& line, const Shape& shape, const Path& path) {
  // Student's t, unless σ was given.
  const bool estimated = std::isnan(shape.fit.chi_square) && shape.fit.dof > 0;
  const boost::math::students_t t(estimated ? static_cast<double>(shape.fit.dof) : 1e9);
  const double factor = quantile(t, 0.975);
  line.half_widths = spreads(shape, path);
  const std::size_t count = line.half_widths.size();
  const bool closed = is_closed(path);
  line.band.resize(2 * count);
  for (std::size_t i = 0; i < count; ++i) {
    const Vector& before = path[i > 0 ? i - 1 : closed ? count - 2 : i];
    const Vector& after = path[i + 1 < count ? i + 1 : closed ? 1 : i];
    line.half_widths[i] *= factor;
    const Vector reach = line.half_widths[i] * Vector::UnitZ().cross(after - before).normalized();
    Vector::Map(line.band[i].data()) = path[i] + reach;
    Vector::Map(line.band[2 * count - 1 - i].data()) = path[i] - reach;
  }
}

}  // namespace locusfit::outlining
