#include <locusfit/estimators/error_analysis.hpp>
#include <locusfit/locusfit.hpp>

#include "studies/circle/algebraic_theorems.hpp"
#include "studies/circle/geometric_terms.hpp"
#include "studies/circle/terms.hpp"

namespace locusfit::studies {

Theory theory_of(std::string_view estimator, const Design& circle) {
  const Parameters<Circle> shape{circle.truth[0], circle.truth[1], circle.truth[radius]};
  const PointView points(circle.points.data(), circle.size(), 2);
  const auto algebraic = [&](AlgebraicFit fit, const auto& method) -> Theory {
    const auto [bias, variance4, map_variance4] = algebraic_theorems(fit, circle);
    return {{bias, variance4},
            {second_order_bias<Circle>(method, shape, points).radius, variance4 + map_variance4}};
  };
  if (estimator == Pratt::name) return algebraic(AlgebraicFit::pratt, Pratt{});
  if (estimator == Taubin::name) return algebraic(AlgebraicFit::taubin, Taubin{});
  if (estimator == Hyper::name) return algebraic(AlgebraicFit::hyper, Hyper{});
  if (estimator == HyperLS::name) return algebraic(AlgebraicFit::hyperls, HyperLS{});
  if (estimator == Adjusted::name) return {.published = {.bias = 0}, .corrected = {.bias = 0}};
  if (estimator != Geometric::name) return {};

  const CircleErrorTerms terms = geometric_error_terms(shape, points);
  return {{terms.bias[radius], terms.published_covariance4[radius][radius]},
          {second_order_bias<Circle>(Geometric{}, shape, points).radius,
           terms.covariance4[radius][radius]}};
}

}  // namespace locusfit::studies
