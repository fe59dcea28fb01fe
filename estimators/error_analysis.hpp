// Closed forms for the errors of a fit of true points on a true shape, with noise of σ = 1 unless
// it is given. kcr_bound() is the parameters' covariance, and measure_error_terms() the
// measurement.
#pragma once

#include <locusfit/estimators/adjusted.hpp>
#include <locusfit/estimators/algebraic.hpp>
#include <locusfit/estimators/hyperls.hpp>
#include <locusfit/framework/alignment.hpp>
#include <locusfit/framework/fit_result.hpp>

namespace locusfit {

/// A shape and exact points on it, in their frame.
template <Model M>
struct TrueShape {
  Source<M> source;
  Solution<M> solution;
  Values<M> values;

  TrueShape(const Parameters<M>& shape, const PointView& points, const Noise& noise,
            const std::optional<Frame>& stated)
      : source(checked(points, noise), noise.sigma.value_or(1), Framing::exact) {
    if (source.spread() == 0) throw std::invalid_argument("the points all coincide");
    values = seen_from<M>(source.frame(),
                          stated_for<M>(source.frame(), checked_shape<M>(shape), stated));
    solution.w = to_working<M>(values);
    solution.residuals = orthogonal_residuals<M>(source.data(), solution.w);
    if (!(solution.residuals->cost < source.count() * square(1e-6 + 10 * source.resolution()))) {
      throw std::invalid_argument("the points must lie on the shape; project() puts them there");
    }
  }

  Assessment<M> assessment() const {
    Assessment<M> result(source, solution, {{}, values});
    if (result.uncertainty.singular || is_degenerate(source)) {
      throw std::invalid_argument("the points don't determine the shape");
    }
    return result;
  }

  /// A change of the parameters, in the data's coordinates.
  Parameters<M> stated(const Values<M>& change) const {
    const auto moved = restated<M>(autodiff::along<1>(values, change), source.frame());
    return from_vec<Parameters<M>>(
        make_vec<parameter_count<M>>([&](int i) { return moved[i].slope[0]; }));
  }

 private:
  static PointData checked(const PointView& points, const Noise& noise) {
    const PointData data = checked_data(points, noise, M::dimension);
    if (data.used < std::size_t{fewest_points<M>})
      throw std::invalid_argument("there are too few points");
    return data;
  }
};

/// The geometric fit's bias, to order σ². A unit vector's is its tangent part. A polynomial's
/// coefficients are given in `frame`, and their bias holds in the points' own.
template <Model M>
Parameters<M> second_order_bias(const Geometric& /*estimator*/, const Parameters<M>& shape,
                                const PointView& points, const Noise& noise = {},
                                const std::optional<Frame>& frame = {}) {
  const TrueShape<M> truth(shape, points, noise, frame);
  const Assessment<M> assessment = truth.assessment();
  const Bias<M> bias(truth.source, assessment);
  return truth.stated(dot(bias.curvature + bias.parameterisation, assessment.uncertainty.root));
}

/// The same for an algebraic fit. Its coefficients' bias is σ² M⁻(λN − T)u, where T is HyperLS's N
/// and λ = uᵀTu / uᵀNu. To that comes the bend of the map from coefficients to parameters.
template <Embedded M, AlgebraicFor<M> E>
Parameters<M> second_order_bias(const E& /*estimator*/, const Parameters<M>& shape,
                                const PointView& points, const Noise& noise = {},
                                const std::optional<Frame>& frame = {}) {
  TrueShape<M> truth(shape, points, noise, frame);
  truth.solution.algebraic = true;
  const Assessment<M> sandwich = truth.assessment();
  const Source<M>& source = truth.source;
  const auto& u = truth.solution.w;

  // Any inverse of M serves, if it keeps to the chart's scale for u.
  const Uncertainty<M> inverse(sandwich.chart, source.moments());
  const auto t = hyperls_constraint(source, source.moments(),
                                    transposed(inverse.working_root) * inverse.working_root) *
                 u;
  const auto n = E::constraint(source) * u;
  const auto pull = (dot(u, t) / dot(u, n)) * n - t -
                    0.5 * (source.moments() * sandwich.chart.bend(sandwich.uncertainty.root));
  return truth.stated(square(sandwich.sigma) * dot(inverse.working_root * pull, inverse.root));
}

/// The KCR bound for the unit-norm coefficients of the embedding, in the data's own coordinates.
template <Embedded M>
Eigen::Matrix<double, working_size<M>, working_size<M>, Eigen::DontAlign> coefficient_kcr_bound(
    const Parameters<M>& shape, const PointView& points, const Noise& noise = {},
    const std::optional<Frame>& frame = {}) {
  const TrueShape<M> truth(shape, points, noise, frame);
  const Assessment<M> assessment = truth.assessment();
  const auto in_data = [&](const Working<M>& w) {
    return Embedding<M>::substituted(w, truth.source.frame().inverse());
  };
  const auto u = in_data(truth.solution.w);

  Eigen::Matrix<double, working_size<M>, working_size<M>, Eigen::DontAlign> bound;
  bound.setZero();
  for (const auto& row : assessment.uncertainty.working_root) {
    const auto move = (assessment.sigma / norm(u)) * in_data(row);
    const auto tangent = move - (dot(move, u) / squared_norm(u)) * u;
    const Eigen::Map<const Eigen::Vector<double, working_size<M>>> column(tangent.data());
    bound += column * column.transpose();
  }
  return bound;
}

}  // namespace locusfit
