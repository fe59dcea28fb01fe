#pragma once

#include <locusfit/framework/registry.hpp>

#include "studies/bezier/multinomial.hpp"

namespace locusfit::studies {

/// The library has polynomial models of these degrees, in the plane and in space.
inline constexpr int lowest_degree = 2, highest_degree = 4;

/// A polynomial's zeros as a shape of the library's, so that any projection method applies.
class ImplicitShape {
 public:
  ImplicitShape(const Registry& registry, int dimension, int degree, const Multinomial& equation);

  /// Approximate implicitization, in its least-squares form: the unit-norm polynomial that is
  /// smallest at the points. It is exact wherever an exact one exists.
  static ImplicitShape through(const Registry& registry, int dimension, int degree,
                               const std::vector<Position>& points);

  Position gradient(const Position& x) const;
  /// NaN where the method finds no foot.
  std::vector<Position> project(std::string_view method, const std::vector<Position>& points) const;

 private:
  const Registry* registry_;
  const ModelInfo* model_;
  std::vector<double> coefficients_;
  std::array<Multinomial, 3> gradient_;
};

/// Throws std::invalid_argument, with the choices, unless the method applies to polynomials.
void check_method(const Registry& registry, std::string_view method);

}  // namespace locusfit::studies
