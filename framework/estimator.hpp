// What an estimator is. docs/concepts.md gives its operations and laws.
#pragma once

#include <locusfit/framework/passes/distances.hpp>
#include <locusfit/framework/robust/consensus.hpp>
#include <locusfit/framework/source.hpp>
#include <locusfit/framework/uncertainty.hpp>
#include <locusfit/framework/verdict.hpp>

namespace locusfit {

/// What an estimator finds, in the source's frame. The framework judges it and adds error bars.
template <Model M>
struct Solution {
  Working<M> w{};
  Verdict verdict{};
  int iterations = 0;
  bool algebraic = false;  ///< It minimises Σ P² rather than Σ d², so its covariance is a sandwich.
  std::size_t discounted = 0;
  const char* warning = nullptr;
  std::optional<Residuals<M>> residuals{};      ///< The orthogonal distances', which saves a pass.
  std::optional<Uncertainty<M>> uncertainty{};  ///< Of parameters_of(w), to go with them.
  std::optional<Values<M>> named{};  ///< Under limits: the parameters of w that meet them.
};

template <class E>
concept Estimator = std::default_initializable<E> && requires {
  { E::name } -> std::convertible_to<std::string_view>;
};

template <class E, class M>
concept EstimatorFor = Estimator<E> && requires(const E& estimator, const Source<M>& source) {
  { estimator(source) } -> std::same_as<Solution<M>>;
};

/// An estimator whose answer is the same in any frame may say so with `framing = Framing::rough`.
template <Estimator E>
constexpr Framing framing_of() {
  if constexpr (requires { E::framing; }) {
    return E::framing;
  } else {
    return Framing::exact;
  }
}

/// An estimator that finds its shape by minimise() may say so with `honours_known = true`.
template <class E>
concept HonoursKnown = E::honours_known;

/// One that needs only the moments, and so suits an accumulator, says `one_pass = true`.
template <class E>
concept OnePass = E::one_pass;

/// An estimator with a `consensus` is given only the inliers.
template <Estimator E>
const Consensus* consensus_of([[maybe_unused]] const E& estimator) {
  if constexpr (requires { &estimator.consensus; }) return &estimator.consensus;
  return nullptr;
}

/// Defined by library.hpp.
template <Model M, Estimator E>
Solution<M> library_solution(const E& estimator, const Source<M>& source);

/// Runs an estimator: the library's own build of it, where there is one.
template <Model M, EstimatorFor<M> E>
Solution<M> solve(const E& estimator, const Source<M>& source) {
  if constexpr (precompiled<M> && precompiled<E>) {
    return library_solution(estimator, source);
  } else {
    return estimator(source);
  }
}

}  // namespace locusfit
