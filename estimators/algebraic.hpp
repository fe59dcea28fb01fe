// The fits that minimise Σ P² = n uᵀMu subject to uᵀNu = 1. They differ only in N.
#pragma once

#include <locusfit/framework/estimator.hpp>

namespace locusfit {

template <class E, class M>
concept AlgebraicFor = requires(const Source<M>& source) { E::constraint(source); };

/// Makes an estimator of a struct that gives N as `constraint(source)`.
template <class E>
struct Algebraic {
  static constexpr bool one_pass = true;

  template <Embedded M>
    requires AlgebraicFor<E, M>
  Solution<M> operator()(const Source<M>& source) const {
    return {.w = constrained_minimum(source.moments(), E::constraint(source)), .algebraic = true};
  }
};

struct UnitNorm : Algebraic<UnitNorm> {
  static constexpr std::string_view name = "unit-norm",
                                    description = "Algebraic, with coefficients of unit norm";

  template <Embedded M>
  static WorkingMatrix<M> constraint(const Source<M>& /*source*/) {
    return identity<working_size<M>>();
  }
};

struct Kasa : Algebraic<Kasa> {
  static constexpr std::string_view name = "kasa",
                                    description =
                                        "Algebraic, by linear least squares; shrinks short arcs";
  static constexpr Framing framing = Framing::rough;

  template <Embedded M>
  static auto constraint(const Source<M>& /*source*/) -> decltype(M::kasa_constraint()) {
    return M::kasa_constraint();
  }
};

struct Pratt : Algebraic<Pratt> {
  static constexpr std::string_view name = "pratt",
                                    description = "Algebraic, with a unit gradient on the shape";
  static constexpr Framing framing = Framing::rough;

  template <Embedded M>
  static auto constraint(const Source<M>& /*source*/) -> decltype(M::pratt_constraint()) {
    return M::pratt_constraint();
  }
};

struct Direct : Algebraic<Direct> {
  static constexpr std::string_view name = "direct",
                                    description = "Algebraic, and always of the model's own kind";
  static constexpr Framing framing = Framing::rough;

  template <Embedded M>
  static auto constraint(const Source<M>& /*source*/) -> decltype(M::direct_constraint()) {
    return M::direct_constraint();
  }
};

struct Taubin : Algebraic<Taubin> {
  static constexpr std::string_view name = "taubin",
                                    description =
                                        "Algebraic, with a unit mean gradient at the points";
  static constexpr Framing framing = Framing::rough;

  template <Embedded M>
  static const WorkingMatrix<M>& constraint(const Source<M>& source) {
    return source.gradient_moments();
  }
};

struct Hyper : Algebraic<Hyper> {
  static constexpr std::string_view name = "hyper",
                                    description =
                                        "Algebraic, with no bias that many points would keep";
  static constexpr Framing framing = Framing::rough;

  template <Embedded M>
  static WorkingMatrix<M> constraint(const Source<M>& source) {
    return noise_constraint<M, Constraint::hyper>(source.data(), source.moments());
  }
};

}  // namespace locusfit
