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

/// Puts fixed values, and bounds that are reached, back exactly as the caller gave them.
template <Model M>
[[gnu::noinline]] Values<M> restated_exactly(const Values<M>& values, const Frame& frame,
                                             const Priors& priors) {
  Values<M> stated = restated<M>(values, frame);
  const Limits<M> limits(priors, frame), held = limits.held_at(values);
  for (int i = 0; i < parameter_count<M>; ++i) {
    const auto [low, high] = priors.bounds[i];
    if (held.holds(i)) stated[i] = held.low[i] == limits.low[i] ? low : high;
  }
  return stated;
}

template <Model M>
[[gnu::flatten]] void set_parameters_and_errors(Fit<M>& fit, const Values<M>& values,
                                                const Uncertainty<M>& uncertainty, double sigma,
                                                const Frame& frame,
                                                const Priors* priors = nullptr) {
  constexpr int P = parameter_count<M>;
  using Spread = autodiff::Dual<double, freedom<M>>;
  const auto moves = transposed(sigma * uncertainty.root);
  auto stated = restated<M>(make_vec<P>([&](int i) { return Spread(values[i], moves[i]); }), frame);
  if (priors != nullptr) {
    const auto exact = restated_exactly<M>(values, frame, *priors);
    for (int i = 0; i < P; ++i) {
      stated[i] = priors->is_fixed(i) ? Spread(exact[i]) : Spread(exact[i], stated[i].slope);
    }
  }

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
