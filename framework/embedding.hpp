// Evaluates and differentiates a model's embedding ξ(x). Each derivative of ξ is a combination of
// ξ's own entries, so it comes from a sparse table that is made at compile time.
#pragma once

#include <functional>

#include <locusfit/framework/frame.hpp>
#include <locusfit/framework/model.hpp>

namespace locusfit {

template <Powers powers, class T, int D>
T monomial(const Vec<T, D>& x) {
  if constexpr (powers == Powers{}) {
    return T(1.0);
  } else {
    constexpr auto axis = std::ranges::find_if(powers, std::identity{}) - powers.begin();
    constexpr Powers lower = [](Powers rest) { return --rest[axis], rest; }(powers);
    return monomial<lower>(x) * x[axis];
  }
}

/// Anything with a `dimension` and an `embedding`.
template <class E>
struct Embedding {
  static constexpr int dimension = E::dimension;
  static constexpr int size = E::embedding.size();
  static constexpr int degree = std::ranges::max(E::embedding, {}, &Form::degree).degree();

  template <class T>
  static Vec<T, size> at(const Vec<T, dimension>& x) {
    Vec<T, size> xi;
    unrolled<size>([&](auto i) {
      unrolled<E::embedding[i].size>([&](auto t) {
        constexpr Term term = E::embedding[i].terms[t];
        const T value = term.factor * monomial<term.powers>(x);
        xi[i] = t == 0 ? value : xi[i] + value;
      });
    });
    return xi;
  }

  /// Calls f(i, k, factor) for each term of ∂ξᵢ = Σ factor·ξₖ, differentiating along each axis
  /// given.
  template <int... axes>
  static void for_each_term(const auto& f) {
    unrolled<table<axes...>.count>([&](auto t) {
      constexpr Entry entry = table<axes...>.entries[t];
      f(entry.row, entry.column, entry.factor);
    });
  }

  /// ∂ξ, from ξ. Given a matrix, it does the same to each column.
  template <int... axes, class T>
  static Vec<T, size> derivative(const Vec<T, size>& xi) {
    Vec<T, size> result{};
    for_each_term<axes...>([&](int i, int k, double f) { result[i] = result[i] + f * xi[k]; });
    return result;
  }

  /// uᵀ∂ξ, from ξ.
  template <int... axes, class T>
  static T derivative(const Vec<double, size>& u, const Vec<T, size>& xi) {
    T result(0.0);
    for_each_term<axes...>([&](int i, int k, double f) { result = result + (f * u[i]) * xi[k]; });
    return result;
  }

  /// The derivative of ξ along a direction.
  template <class T>
  static Vec<T, size> slope(const Vec<T, size>& xi, const Vec<T, dimension>& direction) {
    Vec<T, size> result{};
    unrolled<dimension>([&](auto j) {
      for_each_term<j>(
          [&](int i, int k, double f) { result[i] = result[i] + (f * direction[j]) * xi[k]; });
    });
    return result;
  }

  /// The coefficients of uᵀξ(origin + scale·x), by Taylor's series.
  static Vec<double, size> substituted(Vec<double, size> u, const Frame& frame) {
    unrolled<dimension>([&](auto j) {
      auto term = u;
      for (int order = 1; order <= degree; ++order) {
        Vec<double, size> next{};
        for_each_term<j>([&](int i, int k, double f) { next[k] += f * term[i]; });
        term = (frame.origin[j] / order) * next;
        u = u + term;
      }
    });
    return make_vec<size>([&](int i) { return u[i] * pow(frame.scale, E::embedding[i].degree()); });
  }

  /// The mean of x and of ‖x‖², from the mean of ξξᵀ.
  static std::pair<Vec<double, dimension>, double> low_moments(const Mat<double, size>& moments) {
    constexpr int one = index_of(symbols::one);
    std::pair<Vec<double, dimension>, double> result{};
    unrolled<dimension>([&](auto j) {
      constexpr int x = index_of(symbols::coordinate(j));
      result.first[j] = moments[x][one];
      result.second += moments[x][x];
    });
    return result;
  }

  /// The part of ξξᵀ that is (x, 1)(x, 1)ᵀ.
  static Mat<double, dimension + 1> affine_moments(const Mat<double, size>& moments) {
    constexpr auto at = make_vec<dimension + 1>(
        [](int j) { return index_of(j < dimension ? symbols::coordinate(j) : symbols::one); });
    return make_mat<dimension + 1>([&](int j, int k) { return moments[at[j]][at[k]]; });
  }

 private:
  static constexpr int index_of(const Form& term) {
    for (int i = 0; i < size; ++i) {
      if ((E::embedding[i] - term).size == 0) return i;
    }
    throw "an embedding must hold each coordinate, and 1";
  }

  struct Entry {
    int row = 0, column = 0;
    double factor = 0;
  };
  struct Table {
    std::array<Entry, 4 * size> entries{};
    int count = 0;
  };

  static constexpr Table make_table(std::initializer_list<int> axes) {
    Table result;
    for (int i = 0; i < size; ++i) {
      Form rest = E::embedding[i];
      for (const int axis : axes) rest = rest.derivative(axis);
      const Form whole = rest;
      for (int k = 0; k < size && rest.size > 0; ++k) {
        const Term first = E::embedding[k].terms[0];
        const double factor = whole.factor_of(first.powers) / first.factor;
        if (factor == 0) continue;
        result.entries.at(result.count++) = {i, k, factor};
        rest = rest - factor * E::embedding[k];
      }
      for (const Term& left : rest) {
        if (square(left.factor) > 1e-20) throw "an embedding must hold its own derivatives";
      }
    }
    return result;
  }

  template <int... axes>
  static constexpr Table table = make_table({axes...});
};

/// ξ = (x, 1), whose moments are the points' mean and scatter.
template <int D>
struct Affine {
  static constexpr int dimension = D;
  static constexpr auto embedding = [] {
    std::array<Form, D + 1> forms;
    for (int j = 0; j < D; ++j) forms[j] = symbols::coordinate(j);
    forms[D] = symbols::one;
    return forms;
  }();
};

}  // namespace locusfit
