// The matrices of the algebraic fits, M u = λ N u.
#pragma once

#include <locusfit/framework/math/eigenproblem.hpp>
#include <locusfit/framework/passes/moments.hpp>
#include <locusfit/framework/passes/run.hpp>

namespace locusfit {

template <class M>
using WorkingMatrix = Mat<double, working_size<M>>;

/// Which of the noise's effects on M a constraint accounts for.
enum class Constraint {
  taubin,  ///< The mean of V = ξₓΣξₓᵀ.
  hyper,   ///< That, and of ξeᵀ + eξᵀ, where e = ½ Σⱼₖ ∂ⱼ∂ₖξ.
};

/// What one entry of the points' covariances adds to N, given the mean of w Σⱼₖ ξξᵀ.
template <class Basis, Constraint kind, int j, int k, int W>
Mat<double, W> constraint_term(const Mat<double, W>& moments) {
  using Xi = Embedding<Basis>;
  const auto v = Xi::template derivative<k>(transposed(Xi::template derivative<j>(moments)));
  if constexpr (kind == Constraint::taubin && j == k) return v;
  const auto both = kind == Constraint::hyper ? v + Xi::template derivative<j, k>(moments) : v;
  return (j == k ? 0.5 : 1.0) * (both + transposed(both));
}

/// N for errors that are alike and isotropic, which needs nothing but M.
template <class Basis, Constraint kind, int W>
[[gnu::flatten]] Mat<double, W> isotropic_constraint(const Mat<double, W>& moments) {
  Mat<double, W> n{};
  unrolled<Basis::dimension>([&](auto j) { n = n + constraint_term<Basis, kind, j, j>(moments); });
  return n;
}

template <Model M>
WorkingMatrix<M> mean_of(const NoiseMomentPass<M>& pass, const PointData& data) {
  return from_triangle<working_size<M>>((1 / static_cast<double>(data.used)) * run(pass, data));
}

/// M without the points' own weights, which their variances cancel. The errors are isotropic.
template <Model M>
WorkingMatrix<M> unweighted_moments(const PointData& data, const Reweighting<M>& reweighting = {}) {
  return mean_of<M>({reweighting, 0, 0}, data);
}

/// N for any errors. `moments` is M under the same weights.
template <Embedded M, Constraint kind>
WorkingMatrix<M> noise_constraint(const PointData& data, const WorkingMatrix<M>& moments,
                                  const Reweighting<M>& reweighting = {}) {
  if (data.is_uniform()) return isotropic_constraint<M, kind>(moments);
  if (data.covariances == nullptr) {
    return isotropic_constraint<M, kind>(unweighted_moments(data, reweighting));
  }
  WorkingMatrix<M> n{};
  unrolled<M::dimension>([&](auto j) {
    unrolled<j + 1>([&](auto k) {
      n = n + constraint_term<M, kind, j, k>(mean_of<M>({reweighting, j, k}, data));
    });
  });
  return n;
}

/// M of a few points, for a model's guess.
template <class Basis>
auto moments_of(SamplePoints<Basis::dimension> points) {
  Vec<double, triangle(Embedding<Basis>::size)> sums{};
  for (const auto& x : points) add_outer(sums, Embedding<Basis>::at(x));
  return from_triangle<Embedding<Basis>::size>((1 / static_cast<double>(points.size())) * sums);
}

}  // namespace locusfit
