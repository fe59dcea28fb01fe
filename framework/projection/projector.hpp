#pragma once

#include <locusfit/framework/locus.hpp>
#include <locusfit/framework/projection/metric.hpp>
#include <locusfit/framework/projection/newton.hpp>
#include <locusfit/framework/projection/quadric.hpp>

namespace locusfit {

/// The model knows its nearest point in closed form, for isotropic errors.
template <class M>
concept ClosedFormFoot = requires(Working<M> w, Point<M> x) {
  { M::foot(w, x) } -> std::same_as<Foot<double, M::dimension, equation_count<M>>>;
};

template <class M, int Degree>
concept OfDegree = Embedded<M> && Embedding<M>::degree == Degree;

/// A shape that finds each point's nearest point on it, by the fastest way that its model allows.
template <Model M>
class Projector : public Locus<M> {
  static constexpr int D = M::dimension;

 public:
  explicit Projector(const Working<M>& working) : Locus<M>{working} {
    if constexpr (OfDegree<M, 2> && !ClosedFormFoot<M>) {
      axes_ = eigensystem(this->expand(Point<M>{}).hessians[0]);
    }
  }

  template <class T, class Metric>
  Foot<T, D, equation_count<M>> foot(const Vec<T, D>& x, const Metric& metric) const {
    constexpr bool isotropic = std::same_as<Metric, Isotropic>;
    if constexpr (isotropic && ClosedFormFoot<M>) {
      return M::foot(this->w, x);
    } else if constexpr (OfDegree<M, 1>) {
      return sampson_foot(*this, x, metric);
    } else if constexpr (OfDegree<M, 2> && isotropic) {
      return quadratic_foot(x, metric, axes_);
    } else if constexpr (OfDegree<M, 2>) {
      return anisotropic_quadratic_foot(x, metric);
    } else {
      return newton_foot<Locus<M>>(*this, x, metric);
    }
  }

 private:
  template <class T>
  Foot<T, D> quadratic_foot(const Vec<T, D>& x, const auto& metric, const auto& axes) const {
    const auto [values, gradients] = this->linearise(x);
    auto result = quadric_foot(values[0], metric.whiten(gradients[0]), axes);
    result.point = x + metric.colour(result.point);
    return result;
  }

  /// Each point has axes of its own. Not inlined: several passes share it.
  template <class T>
  [[gnu::noinline, gnu::flatten]] Foot<T, D> anisotropic_quadratic_foot(const Vec<T, D>& x,
                                                                        const auto& metric) const {
    if constexpr (D > 2) {  // Where the axes take longer to find than a close foot does.
      if (Foot<T, D> foot; close_foot<Locus<M>>(*this, x, metric, foot)) return foot;
    }
    const auto hessian = metric.whiten_hessian(this->expand(x).hessians[0]);
    return quadratic_foot(x, metric, eigensystem(hessian));
  }

  Eigensystem<double, D> axes_{};
};

}  // namespace locusfit
