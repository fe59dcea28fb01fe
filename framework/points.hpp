#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <optional>
#include <ranges>
#include <span>
#include <stdexcept>
#include <string>

namespace locusfit {

inline constexpr int max_dimension = 6;

/// A point that is nothing but its coordinates: Eigen::Vector2d, std::array<double, 3>.
template <class P>
concept PackedPoint = requires(const P& point) {
  { point.data() } -> std::same_as<const double*>;
  requires(int{P::SizeAtCompileTime} > 0);
} || std::same_as<P, std::array<double, sizeof(P) / sizeof(double)>>;

/// An Eigen matrix, map or block of doubles.
template <class M>
concept StridedMatrix = requires(const M& matrix) {
  { matrix.data() } -> std::convertible_to<const double*>;
  matrix.rowStride();
};

/// Points in the caller's memory, which must outlive the view.
class PointView {
 public:
  /// A vector, array or span of points.
  template <std::ranges::contiguous_range Range>
    requires PackedPoint<std::ranges::range_value_t<Range>>
  PointView(const Range& points)
      : PointView(std::ranges::empty(points) ? nullptr : std::ranges::data(points)->data(),
                  std::ranges::size(points),
                  sizeof(std::ranges::range_value_t<Range>) / sizeof(double)) {}

  /// One point in each row, or in each column where only the rows are fixed (Eigen::Matrix2Xd).
  template <StridedMatrix Matrix>
  PointView(const Matrix& m)
      : PointView(int{Matrix::RowsAtCompileTime} > 0 && int{Matrix::ColsAtCompileTime} < 0
                      ? PointView(m.data(), m.cols(), m.rows(), m.colStride(), m.rowStride())
                      : PointView(m.data(), m.rows(), m.cols(), m.rowStride(), m.colStride())) {}

  /// One array for each coordinate.
  PointView(std::span<const double> x, std::span<const double> y) : PointView(Axes({x, y})) {}
  PointView(std::span<const double> x, std::span<const double> y, std::span<const double> z)
      : PointView(Axes({x, y, z})) {}
  using Axes = std::span<const std::span<const double>>;
  explicit PointView(Axes axes);

  /// Coordinate j of point i is data[i * point_stride + j * axis_stride].
  PointView(const double* data, std::size_t size, std::ptrdiff_t dimension,
            std::ptrdiff_t point_stride, std::ptrdiff_t axis_stride)
      : size_(size), stride_(point_stride), dimension_(checked_dimension(dimension)) {
    for (int j = 0; j < dimension_ && size > 0; ++j) axes_[j] = data + j * axis_stride;
  }
  PointView(const double* data, std::size_t size, std::ptrdiff_t dimension)
      : PointView(data, size, dimension, dimension, 1) {}

  std::size_t size() const { return size_; }
  int dimension() const { return dimension_; }
  std::ptrdiff_t stride() const { return stride_; }
  const double* address(std::size_t point, int axis) const {
    return axes_[axis] + static_cast<std::ptrdiff_t>(point) * stride_;
  }
  double operator()(std::size_t point, int axis) const { return *address(point, axis); }

 private:
  static int checked_dimension(std::ptrdiff_t dimension) {
    if (dimension < 1 || dimension > max_dimension) refuse_dimension(dimension);
    return static_cast<int>(dimension);
  }
  [[noreturn]] static void refuse_dimension(std::ptrdiff_t dimension);

  std::array<const double*, max_dimension> axes_{};
  std::size_t size_ = 0;
  std::ptrdiff_t stride_ = 1;
  int dimension_ = 0;
};

/// What is known of the points' errors. By default they are alike, isotropic and of unknown size.
struct Noise {
  /// The standard deviation at weight 1, or the root of the covariances' factor. Else estimated.
  std::optional<double> sigma{};
  /// One for each point, proportional to 1/σ². A point of weight 0 is left out.
  std::span<const double> weights{};
  /// Each point's covariance in turn: its upper triangle, row by row. It may be singular.
  std::span<const double> covariances{};
};

/// Thrown for a point that no fit can use: not finite, a negative weight, a bad covariance.
class InvalidPoint : public std::invalid_argument {
 public:
  InvalidPoint(std::size_t index, const char* fault)
      : std::invalid_argument("point " + std::to_string(index) + " (from 0): " + fault),
        index(index),
        fault(fault) {}

  std::size_t index;
  const char* fault;
};

}  // namespace locusfit
