// Reads the caller's memory into SIMD lanes.
#pragma once

#include <xsimd/xsimd.hpp>

#include <locusfit/framework/math/ldlt.hpp>
#include <locusfit/framework/passes/pass.hpp>

namespace locusfit {

template <class Batch, int D>
class Loader {
  using Register = typename Batch::register_type;

 public:
  static constexpr int width = Batch::size;

  explicit Loader(const PointData& data)
      : axes_(make_vec<D>([&](int j) { return data.points.address(0, j); })),
        origin_(make_vec<D>([&](int j) { return data.frame.origin[j]; })),
        stride_(data.points.stride()),
        inverse_scale_(1 / data.frame.scale),
        unit_root_weight_(1 / sqrt(data.mean_weight)),
        ridge_(data.ridge),
        weights_(data.weights),
        covariances_(data.covariances),
        first_index_(data.first_index) {
    interleaved_ = stride_ == D && D <= 3;
    for (int j = 1; j < D; ++j) interleaved_ = interleaved_ && axes_[j] == axes_[0] + j;
  }

  /// A whole batch of points that are all alike.
  Lanes<Batch, D, Isotropic> uniform(std::size_t first) const {
    return {coordinates(first, width), Batch(1.0), {}, first_index_ + first, width};
  }

  Lanes<Batch, D, Isotropic> load(std::size_t first, int count, Isotropic /*tag*/) const {
    Lanes<Batch, D, Isotropic> lanes{
        coordinates(first, count), Batch(1.0), {}, first_index_ + first, count};
    if (weights_ != nullptr) {
      lanes.root_weight = sqrt(gather(weights_ + first, 1, count)) * unit_root_weight_;
      lanes.x = select(lanes.root_weight > 0.0, lanes.x, Vec<Batch, D>{});
    }
    if (count < width) lanes.root_weight *= occupied(count);
    return lanes;
  }

  Lanes<Batch, D, Anisotropic<Batch, D>> load(std::size_t first, int count,
                                              const Anisotropic<Batch, D>& /*tag*/) const {
    const auto covariance = make_symmetric<D>([&](int i, int j) {
      return gather(covariances_ + first * triangle(D) + upper_index(D, j, i), triangle(D), count);
    });
    const Batch weight = double{D} / trace(covariance);
    return {coordinates(first, count),
            sqrt(weight) * unit_root_weight_ * occupied(count),
            {factor_semidefinite(weight * covariance, ridge_).root()},
            first_index_ + first,
            count};
  }

 private:
  static Batch from_lanes(const auto& f) {
    return [&]<int... lane>(std::integer_sequence<int, lane...>) {
      return Batch(Register{f(lane)...});
    }(std::make_integer_sequence<int, width>{});
  }

  static Batch occupied(int count) {
    const Batch index = from_lanes([](int lane) { return static_cast<double>(lane); });
    return select(index < static_cast<double>(count), Batch(1.0), Batch(0.0));
  }

  /// Spare lanes repeat the last point.
  static Batch gather(const double* first, std::ptrdiff_t stride, int count) {
    if (count == width && stride == 1) return Batch::load_unaligned(first);
    if (count == width) return from_lanes([&](int lane) { return first[lane * stride]; });
    return from_lanes([&](int lane) { return first[min(lane, count - 1) * stride]; });
  }

  /// Picks one coordinate out of the D registers that hold a batch of points.
  template <int axis, int... lane>
  static Batch deinterleave(const double* first, std::integer_sequence<int, lane...> /*lanes*/) {
    const auto part = [&](int i) { return Register(Batch::load_unaligned(first + i * width)); };
    const Register two = __builtin_shufflevector(part(0), part(min(1, D - 1)),
                                                 min(lane * D + axis, 2 * width - 1)...);
    return __builtin_shufflevector(
        two, part(D - 1),
        (lane * D + axis < 2 * width ? lane : (lane * D + axis) % width + width)...);
  }

  Vec<Batch, D> coordinates(std::size_t first, int count) const {
    const std::ptrdiff_t offset = static_cast<std::ptrdiff_t>(first) * stride_;
    Vec<Batch, D> x;
    if (count == width && interleaved_) {
      unrolled<D>([&](auto j) {
        // The processor's own prefetching stops at the end of each page.
        __builtin_prefetch(axes_[0] + offset + j * width + 512);
        x[j] = deinterleave<j>(axes_[0] + offset, std::make_integer_sequence<int, width>{});
      });
    } else {
      x = make_vec<D>([&](int j) { return gather(axes_[j] + offset, stride_, count); });
    }
    return inverse_scale_ * (x - origin_);
  }

  Vec<const double*, D> axes_;
  Vec<double, D> origin_;
  std::ptrdiff_t stride_;
  double inverse_scale_, unit_root_weight_, ridge_;
  const double* weights_;
  const double* covariances_;
  std::size_t first_index_;
  bool interleaved_ = false;
};

}  // namespace locusfit
