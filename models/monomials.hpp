#pragma once

#include <locusfit/framework/math/form.hpp>
#include <locusfit/framework/math/vec.hpp>

namespace locusfit {

/// Every monomial up to a degree, highest degree first and then in dictionary order: xx xy yy x
/// y 1.
template <int D, int Degree>
  requires(D == 2 || D == 3)
struct Monomials {
  static constexpr int dimension = D;
  static constexpr int count = [] {
    int n = 1;
    for (int j = 1; j <= D; ++j) n = n * (Degree + j) / j;
    return n;
  }();

  static constexpr auto powers = [] {
    std::array<Powers, count> all{};
    int found = 0;
    for (int degree = Degree; degree >= 0; --degree) {
      for (int x = degree; x >= 0; --x) {
        for (int y = degree - x; y >= (D == 2 ? degree - x : 0); --y)
          all[found++] = {x, y, degree - x - y};
      }
    }
    return all;
  }();

  /// The root of each one's multinomial coefficient. With these, a rotation of the points only
  /// rotates the embedding, so no fit depends on the axes.
  static constexpr auto scales = make_vec<count>([](int i) {
    double multinomial = 1, degree = 0;
    for (const int power : powers[i]) {
      for (int k = 1; k <= power; ++k) multinomial *= ++degree / k;
    }
    double root = multinomial;
    for (int step = 0; step < 16; ++step) root = (root + multinomial / root) / 2;
    return root;
  });

  static constexpr auto embedding = [] {
    std::array<Form, count> forms;
    for (int i = 0; i < count; ++i) forms[i] = Term{scales[i], powers[i]};
    return forms;
  }();
};

}  // namespace locusfit
