#pragma once

#include <locusfit/framework/algebra.hpp>
#include <locusfit/framework/chart.hpp>

namespace locusfit {

/// A covariance, as the independent ways in which noise of σ = 1 moves a shape: C = Σ v vᵀ over the
/// rows v. Unlike C itself, they keep their digits on a nearly straight arc.
template <Model M>
struct Uncertainty {
  static constexpr int F = freedom<M>, P = parameter_count<M>;

  Mat<double, F, P> root;                        ///< In the parameters.
  Mat<double, F, working_size<M>> working_root;  ///< The same moves, in w.
  Vec<bool, P> idle{};    ///< The parameter has no effect, like a round ellipse's angle.
  bool singular = false;  ///< Some change of the shape moves no point.

  Uncertainty() = default;

  /// The inverse of the information Σ J Jᵀ, by Gram–Schmidt in its inner product.
  [[gnu::noinline, gnu::flatten]] Uncertainty(const ParameterChart<M>& chart,
                                              const WorkingMatrix<M>& information)
      : root(chart.tangents()), working_root(chart.working_tangents()) {
    // A free embedding's rank shows in its moments, which say it more surely.
    const bool by_moments = Embedded<M> && (!chart.limits() || chart.limits()->freedom() == F);
    const auto sizes = make_vec<F>([&](int i) {
      return Embedded<M> ? squared_norm(working_root[i]) : weight(working_root[i], information);
    });
    const double negligible = 1e-28 * sum(sizes);
    const double scale = Embedded<M> ? 0.01 * trace(information) : 1;
    for (int i = 0; i < F; ++i) {
      const auto image = information * working_root[i];
      const double size = dot(working_root[i], image);
      const bool is_idle = sizes[i] <= negligible,
                 lost = !(size > (by_moments ? 0 : 1e-14 * sizes[i] * scale));
      singular = singular || (lost && !is_idle);
      for (int k = 0; k < P && is_idle; ++k) idle[k] = idle[k] || chart.tangents()[i][k] != 0;

      const double inverse = is_idle || lost ? 0 : 1 / size;
      for (int j = i + 1; j < F; ++j) {
        const double overlap = dot(working_root[j], image) * inverse;
        working_root[j] = working_root[j] - overlap * working_root[i];
        root[j] = root[j] - overlap * root[i];
      }
      working_root[i] = sqrt(inverse) * working_root[i];
      root[i] = sqrt(inverse) * root[i];
    }
  }

  /// Turns A⁻¹ into the sandwich A⁻¹ B A⁻¹.
  void fill(const WorkingMatrix<M>& filling) {
    const auto mixing = transposed(factor_semidefinite(congruence(working_root, filling)).root());
    root = mixing * root;
    working_root = mixing * working_root;
  }

  /// Narrows one parameter's standard error to at most this, and the others as they go with it.
  void cap(int parameter, double most) {
    const auto column = transposed(root)[parameter];
    const double error = norm(column);
    if (!(error > most)) return;
    const auto narrowing =
        identity<F>() - ((1 - most / error) / square(error)) * outer(column, column);
    root = narrowing * root;
    working_root = narrowing * working_root;
  }

  Values<M> variances() const {
    const auto columns = transposed(root);
    return make_vec<P>([&](int k) { return idle[k] ? infinity : squared_norm(columns[k]); });
  }

 private:
  static double weight(const Working<M>& v, const WorkingMatrix<M>& m) { return dot(v, m * v); }
};

}  // namespace locusfit
