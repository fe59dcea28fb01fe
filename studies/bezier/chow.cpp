#include "studies/bezier/chow.hpp"

#include <numeric>

namespace locusfit::studies {
namespace {

using Matrix = std::vector<std::vector<Multinomial>>;

double binomial(int n, int k) { return k == 0 ? 1 : binomial(n - 1, k - 1) * n / k; }

/// The linear form that is 0 on the lines that meet the one through a and b.
Multinomial meets(const Vec<double, 3>& a, const Vec<double, 3>& b) {
  return dot(join(cross(a, b), b - a), make_vec<6>(Multinomial::variable));
}

/// A line lies in two planes, and each cuts the curve at a polynomial's roots. This matrix is
/// singular where they share one, and its entries depend on the line alone.
Matrix bezout_matrix(const BezierCurve& curve) {
  const int degree = curve.degree();
  Matrix matrix(degree, std::vector<Multinomial>(degree));
  for (int row = 0; row < degree; ++row) {
    for (int column = 0; column < degree; ++column) {
      const int sum = row + column + 1;
      for (int i = max(0, sum - degree), j = sum - i; i <= min(row, column); ++i, --j) {
        matrix[row][column] = matrix[row][column] + binomial(degree, i) * binomial(degree, j) *
                                                        meets(segment<0, 3>(curve.controls[i]),
                                                              segment<0, 3>(curve.controls[j]));
      }
    }
  }
  return matrix;
}

Multinomial determinant(const Matrix& matrix) {
  if (matrix.empty()) return 1.0;
  Multinomial total;
  for (int k = 0; k < std::ssize(matrix); ++k) {
    Matrix minor(matrix.begin() + 1, matrix.end());
    for (auto& row : minor) row.erase(row.begin() + k);
    total = total + (k % 2 == 0 ? 1.0 : -1.0) * matrix[0][k] * determinant(minor);
  }
  return total;
}

/// The Klein quadric as a differential operator. It gives 0 for just those forms that are
/// orthogonal to the quadric's multiples.
Multinomial klein_laplacian(const Multinomial& form) {
  return sum(make_vec<3>([&](int j) { return form.derivative(j).derivative(j + 3); }));
}

int degree_of(const Multinomial& form) {
  const Powers& highest = form.terms.rbegin()->first;
  return std::reduce(highest.begin(), highest.end());
}

}  // namespace

Multinomial klein_quadric() {
  const auto line = make_vec<6>(Multinomial::variable);
  return dot(segment<0, 3>(line), segment<3, 3>(line));
}

Multinomial chow_form(const BezierCurve& curve) {
  Multinomial form = determinant(bezout_matrix(curve)), laplacian = form, multiplier = 1.0;
  for (int j = 1; 2 * j <= curve.degree(); ++j) {  // Each term cancels the last one's Laplacian.
    laplacian = klein_laplacian(laplacian);
    multiplier = (-1.0 / (j * (curve.degree() + 2 - j))) * multiplier * klein_quadric();
    form = form + multiplier * laplacian;
  }
  return form;
}

Hypersurface::Hypersurface(const Multinomial& form) : degree_(degree_of(form)) {
  std::map<Powers, Mat<double, 6>> terms;
  for (int j = 0; j < 6; ++j) {
    for (int k = 0; k < 6; ++k) {
      const Multinomial entry = form.derivative(j).derivative(k);
      for (const auto& [powers, factor] : entry.terms) terms[powers][j][k] = factor;
    }
  }
  hessian_.assign(terms.begin(), terms.end());
}

Mat<double, 6> Hypersurface::hessian(const Position& x) const {
  Mat<double, 6> total{};
  for (const auto& [powers, matrix] : hessian_) total = total + power_product(x, powers) * matrix;
  return total;
}

std::pair<double, Position> Hypersurface::value_and_gradient(const Position& x) const {
  const Position gradient = (1.0 / (degree_ - 1)) * (hessian(x) * x);  // By Euler's identity.
  return {dot(gradient, x) / degree_, gradient};
}

}  // namespace locusfit::studies
