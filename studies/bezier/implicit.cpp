#include "studies/bezier/implicit.hpp"

#include <Eigen/SVD>

namespace locusfit::studies {
namespace {

const ModelInfo& polynomial_model(const Registry& registry, int dimension, int degree) {
  constexpr std::array curves{"conic", "cubic", "quartic"},
      surfaces{"quadric", "cubic-surface", "quartic-surface"};
  return registry.model((dimension == 2 ? curves : surfaces).at(degree - lowest_degree));
}

/// Of a coefficient's name, such as "xxy".
Powers powers_of(const std::string& name) {
  Powers powers{};
  for (int j = 0; j < 3; ++j) powers[j] = static_cast<int>(std::ranges::count(name, "xyz"[j]));
  return powers;
}

}  // namespace

ImplicitShape::ImplicitShape(const Registry& registry, int dimension, int degree,
                             const Multinomial& equation)
    : registry_(&registry), model_(&polynomial_model(registry, dimension, degree)) {
  for (const std::string& name : model_->parameters) {
    const auto term = equation.terms.find(powers_of(name));
    coefficients_.push_back(term == equation.terms.end() ? 0 : term->second);
  }
  for (int j = 0; j < dimension; ++j) gradient_[j] = equation.derivative(j);
}

ImplicitShape ImplicitShape::through(const Registry& registry, int dimension, int degree,
                                     const std::vector<Position>& points) {
  const auto& names = polynomial_model(registry, dimension, degree).parameters;
  Eigen::MatrixXd monomials(points.size(), names.size());
  for (int k = 0; k < monomials.cols(); ++k) {
    const Powers powers = powers_of(names[k]);
    for (int i = 0; i < monomials.rows(); ++i) monomials(i, k) = power_product(points[i], powers);
  }
  // The moment matrix's eigenvectors would have half the digits, too few for defects of 10⁻¹³.
  const Eigen::JacobiSVD<Eigen::MatrixXd> svd(monomials, Eigen::ComputeFullV);

  Multinomial equation;
  for (int k = 0; k < monomials.cols(); ++k) {
    equation.terms[powers_of(names[k])] = svd.matrixV()(k, monomials.cols() - 1);
  }
  return {registry, dimension, degree, equation};
}

Position ImplicitShape::gradient(const Position& x) const {
  return {gradient_[0](x), gradient_[1](x), gradient_[2](x)};
}

std::vector<Position> ImplicitShape::project(std::string_view method,
                                             const std::vector<Position>& points) const {
  const int dimension = model_->dimension;
  const Projections projections =
      registry_->project(model_->name, method, coefficients_, {}, view_of(points, dimension));
  std::vector<Position> feet(points.size());
  for (std::size_t i = 0; i < feet.size(); ++i) {
    std::copy_n(&projections.positions[i * dimension], dimension, feet[i].begin());
  }
  return feet;
}

void check_method(const Registry& registry, std::string_view method) {
  for (const int dimension : {2, 3}) {
    for (int degree = lowest_degree; degree <= highest_degree; ++degree) {
      ImplicitShape(registry, dimension, degree, Multinomial::variable(0)).project(method, {});
    }
  }
}

}  // namespace locusfit::studies
