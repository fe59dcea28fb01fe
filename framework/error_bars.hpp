// Carries a shape and its uncertainty from the fit's frame to the data's coordinates.
#pragma once

#include <locusfit/framework/fit_result.hpp>
#include <locusfit/framework/uncertainty.hpp>

namespace locusfit {

/// The length of a vector whose squares might overflow or vanish.
template <int N>
double safe_norm(const Vec<double, N>& v) {
  const double squared = squared_norm(v), largest = abs(v[largest_entry(v)]);
  return (squared > 1e-280 && squared < 1e280) || !(largest > 1e-300)
             ? sqrt(squared)
             : largest * norm((1 / largest) * v);
}

template <Model M>
[[gnu::flatten]] void set_parameters_and_errors(Fit<M>& fit, const Values<M>& values,
                                                const Uncertainty<M>& uncertainty, double sigma,
                                                const Frame& frame) {
  constexpr int P = parameter_count<M>;
  using Spread = autodiff::Dual<double, freedom<M>>;
  const auto moves = transposed(sigma * uncertainty.root);
  const auto stated =
      restated<M>(make_vec<P>([&](int i) { return Spread(values[i], moves[i]); }), frame);

  const auto split = []<class Struct, int N>(const Vec<Spread, N>& from, Struct& plain,
                                             Struct& errors) {
    plain = from_vec<Struct>(make_vec<N>([&](int i) { return from[i].value; }));
    errors = from_vec<Struct>(make_vec<N>([&](int i) { return safe_norm(from[i].slope); }));
  };
  split(stated, fit.parameters, fit.std_errors);
  if constexpr (Derives<M>) {
    split(to_vec(M::derived(from_vec<Parameters<M, Spread>>(stated))), fit.derived,
          fit.derived_std_errors);
  }

  auto errors = to_vec(fit.std_errors);
  for (int i = 0; i < P; ++i) {
    for (int j = 0; j <= i; ++j) {
      fit.covariance(i, j) = fit.covariance(j, i) = dot(stated[i].slope, stated[j].slope);
    }
    if (uncertainty.idle[i] && !std::isnan(sigma)) errors[i] = fit.covariance(i, i) = infinity;
  }
  fit.std_errors = from_vec<Parameters<M>>(errors);
}

}  // namespace locusfit
