// The fits that minimise Σ P² = n uᵀMu subject to uᵀNu = 1. They differ only in N.
#pragma once

#include <locusfit/framework/estimator.hpp>

namespace locusfit {

struct UnitNorm {
  static constexpr std::string_view name = "unit-norm",
                                    description = "Algebraic, with coefficients of unit norm";

  template <Embedded M>
  Solution<M> operator()(const Source<M>& source) const {
    return algebraic_solution(source, identity<working_size<M>>());
  }
};

struct Kasa {
  static constexpr std::string_view name = "kasa",
                                    description = "Algebraic, by linear least squares; shrinks short arcs";
  static constexpr Framing framing = Framing::rough;

  template <Embedded M>
    requires requires { M::kasa_constraint(); }
  Solution<M> operator()(const Source<M>& source) const {
    return algebraic_solution(source, M::kasa_constraint());
  }
};

struct Pratt {
  static constexpr std::string_view name = "pratt",
                                    description = "Algebraic, with a unit gradient on the shape";
  static constexpr Framing framing = Framing::rough;

  template <Embedded M>
    requires requires { M::pratt_constraint(); }
  Solution<M> operator()(const Source<M>& source) const {
    return algebraic_solution(source, M::pratt_constraint());
  }
};

struct Direct {
  static constexpr std::string_view name = "direct",
                                    description = "Algebraic, and always of the model's own kind";
  static constexpr Framing framing = Framing::rough;

  template <Embedded M>
    requires requires { M::direct_constraint(); }
  Solution<M> operator()(const Source<M>& source) const {
    return algebraic_solution(source, M::direct_constraint());
  }
};

struct Taubin {
  static constexpr std::string_view name = "taubin",
                                    description = "Algebraic, with a unit mean gradient at the points";
  static constexpr Framing framing = Framing::rough;

  template <Embedded M>
  Solution<M> operator()(const Source<M>& source) const {
    return algebraic_solution(source, source.gradient_moments());
  }
};

struct Hyper {
  static constexpr std::string_view name = "hyper",
                                    description = "Algebraic, with no bias that many points would keep";
  static constexpr Framing framing = Framing::rough;

  template <Embedded M>
  Solution<M> operator()(const Source<M>& source) const {
    return algebraic_solution(source, noise_constraint<M, Constraint::hyper>(source.data(), source.moments()));
  }
};

}  // namespace locusfit
