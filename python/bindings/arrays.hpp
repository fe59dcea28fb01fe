// NumPy arrays as the library's views, and back. The package has checked their shapes.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include <nanobind/ndarray.h>

#include <locusfit/framework/points.hpp>

namespace locusfit::python {

namespace nb = nanobind;

using Points = nb::ndarray<const double, nb::ndim<2>, nb::device::cpu>;
/// Sets of equally many points.
using Stack = nb::ndarray<const double, nb::ndim<3>, nb::device::cpu>;
/// Weights or covariances, or None.
using Packed = std::optional<nb::ndarray<const double, nb::c_contig, nb::device::cpu>>;
template <class T = double>
using Array = nb::ndarray<nb::numpy, T>;

inline PointView view_of(const Points& points) {
  return {points.data(), points.shape(0), static_cast<std::ptrdiff_t>(points.shape(1)),
          points.stride(0), points.stride(1)};
}

inline PointView view_of(const Stack& sets, std::size_t index) {
  return {sets.data() + static_cast<std::ptrdiff_t>(index) * sets.stride(0), sets.shape(1),
          static_cast<std::ptrdiff_t>(sets.shape(2)), sets.stride(1), sets.stride(2)};
}

inline std::span<const double> span_of(const Packed& values) {
  return values ? std::span(values->data(), values->size()) : std::span<const double>();
}

/// The array takes the vector over, and copies nothing.
template <class T>
Array<T> to_array(std::vector<T> values, std::initializer_list<std::size_t> shape) {
  auto* const kept = new std::vector<T>(std::move(values));
  const nb::capsule owner(kept, [](void* p) noexcept { delete static_cast<std::vector<T>*>(p); });
  return {kept->data(), shape, owner};
}

template <class T>
Array<T> to_array(std::vector<T> values) {
  const std::size_t size = values.size();
  return to_array(std::move(values), {size});
}

}  // namespace locusfit::python
