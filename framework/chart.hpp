// A chart gives the shapes near one shape by free coordinates z, with z = 0 at that shape.
#pragma once

#include <optional>

#include <locusfit/framework/known/limits.hpp>
#include <locusfit/framework/passes/distances.hpp>

namespace locusfit {

template <class M>
using Free = Vec<double, freedom<M>>;

/// Moves all the coefficients but the largest. It passes smoothly through a straight arc or a round
/// ellipse, where the parameters are singular.
template <Model M>
class CoefficientChart {
  static constexpr int F = freedom<M>;
  static_assert(working_size<M> == F + 1,
                "an embedding has one entry more than the free parameters");

 public:
  explicit CoefficientChart(const Working<M>& w) : centre_(w), pinned_(largest_entry(w)) {}

  Working<M> at(const Free<M>& z) const {
    Working<M> w = centre_;
    for (int i = 0; i < F; ++i) w[entry(i)] += z[i];
    return w;
  }

  Mat<double, F, F + 1> working_tangents() const {
    return make_mat<F, F + 1>([&](int i, int k) { return entry(i) == k ? 1.0 : 0.0; });
  }

  /// A chart distorts far from its centre. This is the one about z.
  CoefficientChart about(const Free<M>& z) const { return CoefficientChart(at(z)); }

  NormalEquations<F> pull_back(const Residuals<M>& r, const Free<M>& /*z*/) const {
    return {make_symmetric<F>([&](int i, int j) { return r.matrix[entry(i)][entry(j)]; }),
            make_vec<F>([&](int i) { return r.gradient[entry(i)]; }), r.cost};
  }

 private:
  int entry(int i) const { return i + (i >= pinned_ ? 1 : 0); }

  Working<M> centre_;
  int pinned_;
};

/// Moves the parameters along the tangents of the model's constraint. Under limits, the last z may
/// have no effect: one for each degree of freedom that they hold.
template <Model M>
class ParameterChart {
  static constexpr int F = freedom<M>, P = parameter_count<M>, W = working_size<M>;

 public:
  explicit ParameterChart(const Working<M>& w) : ParameterChart(w, w) {}

  /// `like` is the same shape's working vector, whose scale the chart keeps to.
  ParameterChart(const Values<M>& centre, const Working<M>& like,
                 const std::optional<Limits<M>>& limits = {})
      : centre_(centre), pinned_(largest_entry(like)), pinned_value_(like[pinned_]) {
    if (limits) limits_ = limits;
    if (Constrained<M> || limits) {
      find_tangents();
    } else {
      tangents_ = make_mat<F, P>([](int i, int j) { return i == j ? 1.0 : 0.0; });
    }
  }

  const Values<M>& centre() const { return centre_; }
  /// ∂θ/∂z, with a row for each z.
  const Mat<double, F, P>& tangents() const { return tangents_; }
  const std::optional<Limits<M>>& limits() const { return limits_; }

  template <class T>
  Values<M, T> valid(const Values<M, T>& values) const {
    return limits_ ? limits_->settled(values) : constrained<M>(values);
  }

  template <class T>
  Vec<T, W> working(const Values<M, T>& values) const {
    const auto w = to_working<M>(valid(values));
    if constexpr (Embedded<M>) return (pinned_value_ / w[pinned_]) * w;
    return w;
  }

  Values<M> values(const Free<M>& z) const { return valid(centre_ + dot(z, tangents_)); }

  /// NaN where a length is not positive.
  [[gnu::noinline]] Working<M> at(const Free<M>& z) const {
    const Values<M> moved = centre_ + dot(z, tangents_);
    return (smallest_length<M>(moved) > 0 ? 1 : missing) * working(moved);
  }

  ParameterChart about(const Free<M>& z) const { return {values(z), at(z), limits_}; }

  /// ∂w/∂z, with a row for each z.
  [[gnu::noinline, gnu::flatten]] Mat<double, F, W> working_tangents(const Free<M>& z = {}) const {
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

  [[gnu::noinline]] void find_tangents() {
    auto rest = slopes(valid(autodiff::variables<1>(centre_)));
    tangents_ = {};
    for (auto& tangent : std::span(tangents_).first(limits_ ? limits_->freedom() : F)) {
      const auto sizes = make_vec<P>([&](int i) { return squared_norm(rest[i]); });
      tangent = (1 / (sqrt(sizes[largest_entry(sizes)]) + 1e-300)) * rest[largest_entry(sizes)];
      for (auto& row : rest) row = row - dot(row, tangent) * tangent;
    }
  }

  Values<M> centre_;
  std::optional<Limits<M>> limits_;
  Mat<double, F, P> tangents_;
  int pinned_;
  double pinned_value_;
};

/// The Gauss–Newton step.
template <int F>
Vec<double, F> newton_step(const NormalEquations<F>& equations) {
  return -1.0 * factor_semidefinite(equations.matrix).solve(equations.gradient);
}

template <Model M>
using SolverChart = std::conditional_t<Embedded<M>, CoefficientChart<M>, ParameterChart<M>>;

}  // namespace locusfit
