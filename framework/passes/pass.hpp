// A pass is one vectorised, threaded reduction of the points to a few sums:
//
//   struct SquaredNorms {
//     static constexpr int dimension = 2, size = 1;
//     void operator()(const auto& lanes, auto& sums) const {
//       sums[0] += square(lanes.root_weight) * squared_norm(lanes.x);
//     }
//   };
#pragma once

#include <concepts>
#include <cstddef>

#include <locusfit/framework/frame.hpp>
#include <locusfit/framework/projection/metric.hpp>

namespace locusfit {

/// As many points as a SIMD batch holds.
template <class T, int D, class Metric>
struct Lanes {
  Vec<T, D> x;    ///< In the fit's frame.
  T root_weight;  ///< Of weights that average 1. It is 0 in spare lanes, so every sum must use it.
  Metric metric;
  std::size_t first;  ///< The index of the point in the first lane.
  int count;          ///< How many lanes hold a point.
};

template <class P>
concept Pass = std::is_trivially_copyable_v<P> && requires {
  { P::dimension } -> std::convertible_to<int>;
  { P::size } -> std::convertible_to<int>;
};

/// A pass so cheap that weights would slow it gets a loop of its own for uniform points.
template <class P>
concept LightPass = P::light;

/// A pass may come in two stages, `prepare(lanes)` and `operator()(prepared, sums)`. The loop then
/// prepares a few batches ahead, so that the sums never wait for a root or a division.
template <class P, class L>
concept StagedPass = requires(const P& pass, const L& lanes) { pass.prepare(lanes); };

template <Pass P>
using Sums = Vec<double, P::size>;

/// A pass may keep greatest values, not sums, in its last `maxima` entries. They start at −∞.
template <class P>
inline constexpr int maxima_of = 0;
template <class P>
  requires(P::maxima > 0)
inline constexpr int maxima_of<P> = P::maxima;

/// Takes the sums of more points into `total`.
inline void merge_sums(std::span<double> total, std::span<const double> more, std::size_t maxima) {
  for (std::size_t i = 0; i < total.size(); ++i) {
    total[i] = i + maxima < total.size() ? total[i] + more[i] : max(total[i], more[i]);
  }
}

class Remote;

/// The caller's points and noise, and how passes are to see them.
struct PointData {
  PointView points;
  const double* weights = nullptr;
  const double* covariances = nullptr;
  std::size_t used = points.size();  ///< How many have a weight above 0.
  double mean_weight = 1;            ///< Of those.
  Frame frame{};
  /// A covariance gets this share of its trace in every direction, so that a point whose errors
  /// can't take it to a trial shape has a great distance rather than none.
  double ridge = 1e-12;
  bool has_singular_covariance = false;
  /// Set where the points are held elsewhere. Passes see them all, but `points` is only a sample.
  const Remote* remote = nullptr;
  std::size_t first_index = 0;  ///< Of these points, where they are a chunk of more.

  bool is_uniform() const { return weights == nullptr && covariances == nullptr; }
  bool is_used(std::size_t point) const { return weights == nullptr || weights[point] != 0; }

  /// In the frame.
  template <int D>
  Vec<double, D> point(std::size_t index) const {
    return make_vec<D>([&](int j) { return frame.coordinate(points(index, j), j); });
  }
};

/// The entries of a symmetric matrix's triangle.
constexpr int triangle(int n) { return n * (n + 1) / 2; }

/// Of the entry in row j and column k ≥ j, in an upper triangle that is given row by row.
constexpr int upper_index(int n, int j, int k) { return triangle(n) - triangle(n - j) + k - j; }

/// Adds f(i, j) for each j ≤ i < N to the sums from `offset` on.
template <int N>
void add_triangle(auto& sums, const auto& f, int offset = 0) {
  const auto add = [&](int i, int j) { sums[offset + triangle(i) + j] += f(i, j); };
  if constexpr (N <= 11) {  // Few enough sums to gain from registers.
    unrolled<N>([&](int i) {
#pragma GCC unroll 11
      for (int j = 0; j <= i; ++j) add(i, j);
    });
  } else {
#pragma GCC unroll 1
    for (int i = 0; i < N; ++i) {
      for (int j = 0; j <= i; ++j) add(i, j);
    }
  }
}

/// Adds row·rowᵀ.
template <class T, int N>
void add_outer(auto& sums, const Vec<T, N>& row, int offset = 0) {
  add_triangle<N>(sums, [&](int i, int j) { return row[i] * row[j]; }, offset);
}

/// For a pass that writes a value for each point: every `stride`th place from `to`.
template <class T, int D, class Metric>
void store(const Lanes<T, D, Metric>& lanes, const T& batch, double* to, std::size_t stride = 1) {
  if (lanes.count == T::size && stride == 1) return batch.store_unaligned(to + lanes.first);
  double values[T::size];
  batch.store_unaligned(values);
  for (int i = 0; i < lanes.count; ++i) to[(lanes.first + i) * stride] = values[i];
}

template <int N>
Mat<double, N> from_triangle(const auto& sums, int offset = 0) {
  return make_symmetric<N>([&](int i, int j) { return sums[offset + triangle(i) + j]; });
}

}  // namespace locusfit
