// The shape of a point's error. In whitened coordinates y, where x = x₀ + S y and Σ = S Sᵀ, every
// error is isotropic, so each formula is written once for both.
#pragma once

#include <locusfit/framework/math/vec.hpp>

namespace locusfit {

struct Isotropic {
  static auto whiten(const auto& gradient) { return gradient; }
  static auto whiten_hessian(const auto& hessian) { return hessian; }
  static auto colour(const auto& offset) { return offset; }
  static double covariance(int j, int k) { return j == k ? 1 : 0; }
};

template <class T, int D>
struct Anisotropic {
  Mat<T, D> root;  ///< S, scaled so that the trace of Σ is D.

  Vec<T, D> whiten(const Vec<T, D>& gradient) const { return dot(gradient, root); }
  Mat<T, D> whiten_hessian(const Mat<T, D>& hessian) const {
    return congruence(transposed(root), hessian);
  }
  Vec<T, D> colour(const Vec<T, D>& offset) const { return root * offset; }
  T covariance(int j, int k) const { return dot(root[j], root[k]); }
};

}  // namespace locusfit
