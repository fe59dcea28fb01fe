// One shape of a model, with every derivative that a pass needs. T is a double or a SIMD batch.
#pragma once

#include <locusfit/framework/embedding.hpp>

namespace locusfit {

template <class T, int Equations, int Dimension>
struct Linearised {
  Vec<T, Equations> values;
  Mat<T, Equations, Dimension> gradients;
};

template <class T, int Equations, int Dimension>
struct Expanded : Linearised<T, Equations, Dimension> {
  Vec<Mat<T, Dimension>, Equations> hessians;
};

/// Differentiates the model's equation with dual numbers.
template <Model M>
struct Locus {
  static constexpr int D = M::dimension, E = equation_count<M>, W = working_size<M>;

  Working<M> w;

  /// P and Pₓ.
  template <class T>
  Linearised<T, E, D> linearise(const Vec<T, D>& x) const {
    const auto p = evaluate(autodiff::variables<1>(x), w);
    return {make_vec<E>([&](int e) { return p[e].value; }),
            make_vec<E>([&](int e) { return p[e].slope; })};
  }

  /// Those, and Pₓₓ.
  template <class T>
  Expanded<T, E, D> expand(const Vec<T, D>& x) const {
    const auto p = evaluate(autodiff::variables<2>(autodiff::variables<1>(x)), w);
    return {{make_vec<E>([&](int e) { return p[e].value.value; }),
             make_vec<E>([&](int e) { return p[e].value.slope; })},
            make_vec<E>([&](int e) {
              return make_symmetric<D>([&](int j, int k) { return p[e].slope[j].slope[k]; });
            })};
  }

  /// P_w.
  template <class T>
  Mat<T, E, W> sensitivity(const Vec<T, D>& x) const {
    const auto p = evaluate(autodiff::along<1>(x, x), autodiff::variables<2>(w));
    return make_mat<E, W>([&](int e, int k) { return p[e].slope[k].value; });
  }

  /// The derivative of P_w along a direction.
  template <class T>
  Mat<T, E, W> sensitivity_slope(const Vec<T, D>& x, const Vec<T, D>& direction) const {
    const auto p = evaluate(autodiff::along<1>(x, direction), autodiff::variables<2>(w));
    return make_mat<E, W>([&](int e, int k) { return p[e].slope[k].slope[0]; });
  }

  /// Σ vᵀP_ww v over the rows v.
  template <class T, int Rows>
  Vec<T, E> bending(const Vec<T, D>& x, const Mat<double, Rows, W>& rows) const {
    Vec<T, E> total{};
#pragma GCC unroll 1
    for (const auto& v : rows) {
      const auto p = evaluate(autodiff::twice_along(x, Vec<T, D>{}), autodiff::twice_along(w, v));
      total = total + make_vec<E>([&](int e) { return second_slope(p[e]); });
    }
    return total;
  }

 private:
  template <class T>
  static auto evaluate(const auto& x, const Vec<T, W>& parameters) {
    return equations<M>(x, from_vec<Parameters<M, T>>(parameters));
  }
};

/// Reads the same derivatives off the embedding.
template <Model M>
  requires Embedded<M>
struct Locus<M> {
  static constexpr int D = M::dimension, E = 1, W = working_size<M>;
  using Xi = Embedding<M>;

  Working<M> w;

  template <class T>
  Linearised<T, 1, D> linearise(const Vec<T, D>& x) const {
    const auto xi = Xi::at(x);
    Vec<T, D> gradient;
    unrolled<D>([&](auto j) { gradient[j] = Xi::template derivative<j>(w, xi); });
    return {{dot(w, xi)}, {gradient}};
  }

  template <class T>
  Expanded<T, 1, D> expand(const Vec<T, D>& x) const {
    const auto xi = Xi::at(x);
    Mat<T, D> hessian;
    unrolled<D>([&](auto j) {
      unrolled<j + 1>(
          [&](auto k) { hessian[j][k] = hessian[k][j] = Xi::template derivative<j, k>(w, xi); });
    });
    return {linearise(x), {hessian}};
  }

  template <class T>
  Mat<T, 1, W> sensitivity(const Vec<T, D>& x) const {
    return {Xi::at(x)};
  }

  template <class T>
  Mat<T, 1, W> sensitivity_slope(const Vec<T, D>& x, const Vec<T, D>& direction) const {
    return {Xi::slope(Xi::at(x), direction)};
  }

  template <class T>
  Vec<T, 1> bending(const Vec<T, D>& /*x*/, const auto& /*rows*/) const {
    return {T(0.0)};
  }
};

}  // namespace locusfit
