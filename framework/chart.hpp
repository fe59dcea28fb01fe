// A chart gives the shapes near one shape by free coordinates z, with z = 0 at that shape.
#pragma once

#include <locusfit/framework/parameters.hpp>
#include <locusfit/framework/passes/distances.hpp>

namespace locusfit {

template <class M>
using Free = Vec<double, freedom<M>>;

/// Moves all the coefficients but the largest. It passes smoothly through a straight arc or a round
/// ellipse, where the parameters are singular.
template <Model M>
class CoefficientChart {
  static constexpr int F = freedom<M>;
  static_assert(F == working_size<M> - 1,
                "an embedding has one entry more than the free parameters");

 public:
  explicit CoefficientChart(const Working<M>& w) : centre_(w), pinned_(largest_entry(w)) {}

  Working<M> at(const Free<M>& z) const {
    Working<M> w = centre_;
    for (int i = 0; i < F; ++i) w[entry(i)] += z[i];
    return w;
  }

  NormalEquations<F> pull_back(const Residuals<M>& r, const Free<M>& /*z*/) const {
    return {make_symmetric<F>([&](int i, int j) { return r.matrix[entry(i)][entry(j)]; }),
            make_vec<F>([&](int i) { return r.gradient[entry(i)]; }), r.cost};
  }

 private:
  int entry(int i) const { return i + (i >= pinned_ ? 1 : 0); }

  Working<M> centre_;
  int pinned_;
};

/// Moves the parameters along the tangents of the model's constraint.
template <Model M>
class ParameterChart {
  static constexpr int F = freedom<M>, P = parameter_count<M>, W = working_size<M>;

 public:
  explicit ParameterChart(const Working<M>& w) : ParameterChart(w, w) {}

  /// `like` is the same shape's working vector, whose scale the chart keeps to.
  ParameterChart(const Values<M>& centre, const Working<M>& like)
      : centre_(centre), pinned_(largest_entry(like)), pinned_value_(like[pinned_]) {
    if constexpr (Constrained<M>) {
      auto rest = slopes(constrained<M>(autodiff::variables<1>(centre)));
      for (auto& tangent : tangents_) {
        const auto sizes = make_vec<P>([&](int i) { return squared_norm(rest[i]); });
        tangent = normalised(rest[largest_entry(sizes)]);
        for (auto& row : rest) row = row - dot(row, tangent) * tangent;
      }
    } else {
      tangents_ = identity<F>();
    }
  }

  const Values<M>& centre() const { return centre_; }
  /// ∂θ/∂z, with a row for each z.
  const Mat<double, F, P>& tangents() const { return tangents_; }

  template <class T>
  Vec<T, W> working(const Values<M, T>& values) const {
    const auto w = to_working<M>(constrained<M>(values));
    if constexpr (Embedded<M>) return (pinned_value_ / w[pinned_]) * w;
    return w;
  }

  Working<M> at(const Free<M>& z) const { return working(centre_ + dot(z, tangents_)); }

  /// ∂w/∂z, with a row for each z.
  Mat<double, F, W> working_tangents(const Free<M>& z = {}) const {
    const Values<M> values = centre_ + dot(z, tangents_);
    const auto columns = transposed(tangents_);
    return slopes(working(
        make_vec<P>([&](int i) { return autodiff::Dual<double, F>(values[i], columns[i]); })));
  }

  /// Σ vᵀw_θθ v over the moves v of the parameters.
  Working<M> bend(const Mat<double, F, P>& moves) const {
    Working<M> total{};
    for (const auto& move : moves) {
      const auto w = working(autodiff::twice_along(centre_, move));
      total = total + make_vec<W>([&](int k) { return second_slope(w[k]); });
    }
    return total;
  }

  NormalEquations<F> pull_back(const Residuals<M>& r, const Free<M>& z) const {
    const auto k = working_tangents(z);
    return {congruence(k, r.matrix), k * r.gradient, r.cost};
  }

 private:
  template <int Variables, int N>
  static Mat<double, Variables, N> slopes(const Vec<autodiff::Dual<double, Variables>, N>& f) {
    return make_mat<Variables, N>([&](int i, int j) { return f[j].slope[i]; });
  }

  Values<M> centre_;
  Mat<double, F, P> tangents_;
  int pinned_;
  double pinned_value_;
};

template <Model M>
using SolverChart = std::conditional_t<Embedded<M>, CoefficientChart<M>, ParameterChart<M>>;

}  // namespace locusfit
