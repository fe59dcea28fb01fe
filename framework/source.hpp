#pragma once

#include <locusfit/framework/algebra.hpp>
#include <locusfit/framework/known/limits.hpp>
#include <locusfit/framework/survey.hpp>

namespace locusfit {

/// Sums lose their digits unless the points are near the origin and of about unit size.
enum class Framing {
  rough,  ///< Near enough for that, which saves a pass.
  exact,  ///< The weighted mean is at the origin, and the RMS distance from it is 1.
};

/// The points as an estimator sees them: in the fit's frame, through passes.
template <Model M>
class Source {
  static constexpr int D = M::dimension;

 public:
  /// There must be a point. If they all coincide, spread() is 0 and nothing else holds.
  Source(const PointData& data, std::optional<double> sigma, Framing framing,
         const Priors* priors = nullptr, const FramedShape* consensus = nullptr);

  template <Pass P>
  Sums<P> run(const P& pass) const {
    return locusfit::run(pass, data_);
  }

  const PointData& data() const { return data_; }
  const Frame& frame() const { return data_.frame; }
  /// How many points are used.
  double count() const { return static_cast<double>(data_.used); }
  double dof() const {
    return count() * equation_count<M> - freedom<M> +
           (priors_ == nullptr ? 0 : priors_->fixed_freedom);
  }
  /// The points' RMS distance from their mean.
  double spread() const { return spread_; }
  /// How finely the caller's coordinates could place a point.
  double resolution() const { return resolution_; }
  /// What a pass's weighted distance of 1 is to the caller.
  double unit() const { return data_.frame.scale * sqrt(data_.mean_weight); }
  /// The noise, if the caller knows it.
  std::optional<double> sigma() const {
    return sigma_ ? std::optional(*sigma_ / unit()) : std::nullopt;
  }

  /// What the caller knows of the parameters, or null.
  const Priors* priors() const { return priors_; }
  /// Any fixed values and bounds.
  std::optional<Limits<M>> limits() const {
    if (priors_ == nullptr || !priors_->has_limits) return {};
    return Limits<M>(*priors_, frame());
  }
  /// The shape by which a robust fit chose these points, or null.
  const FramedShape* consensus() const { return consensus_; }

  /// M, the weighted mean of ξξᵀ. Only a model with an embedding has it.
  const WorkingMatrix<M>& moments() const { return moments_; }
  /// Taubin's N, the weighted mean of ξₓΣξₓᵀ. So uᵀMu / uᵀNu is about a shape's mean d².
  const WorkingMatrix<M>& gradient_moments() const { return gradient_moments_; }

 private:
  /// Moves the frame until it suits the points, and gives the pass's mean there.
  template <class P>
  Mat<double, P::Xi::size> settle(Framing framing);

  PointData data_;
  std::optional<double> sigma_;
  const Priors* priors_;
  const FramedShape* consensus_;
  double spread_ = 0, resolution_ = 0;
  WorkingMatrix<M> moments_, gradient_moments_;
};

template <Model M>
[[gnu::flatten]] Source<M>::Source(const PointData& data, std::optional<double> sigma,
                                   Framing framing, const Priors* priors,
                                   const FramedShape* consensus)
    : data_(data), sigma_(sigma), priors_(priors), consensus_(consensus) {
  Frame& frame = data_.frame = rough_frame<D>(data);
  if (!(frame.scale > 1e-300)) return;

  // Guesses, constraints and coefficients are all stated about the points' mean.
  if (framing == Framing::exact || !Embedded<M> || Constrained<M> ||
      has_kind<M>(Kind::coefficient)) {
    settle<SpreadPass<M>>(Framing::exact);
    spread_ = frame.scale / followed_by<M>(frame).scale;
    frame = followed_by<M>(frame);
  }
  if constexpr (Embedded<M>) {
    moments_ = settle<MomentPass<M>>(Framing::rough);
    gradient_moments_ = noise_constraint<M, Constraint::taubin>(data_, moments_);
  }

  double reach = 0;
  for (int j = 0; j < D; ++j) reach = max(reach, abs(frame.origin[j]));
  resolution_ = epsilon * (spread_ + reach / frame.scale);
  if (!(spread_ > 4 * resolution_)) spread_ = 0;
}

template <Model M>
template <class P>
Mat<double, P::Xi::size> Source<M>::settle(Framing framing) {
  using Xi = typename P::Xi;
  Frame& frame = data_.frame;
  for (int attempt = 1;; ++attempt) {
    const auto moments = from_triangle<Xi::size>((1 / count()) * run(P{}));
    const auto [mean, mean_square] = Xi::low_moments(moments);
    const double variance = mean_square - squared_norm(mean);
    spread_ = sqrt(max(variance, 1e-12 * mean_square));

    const bool finite = trace(moments) < infinity;
    const bool suits = finite && squared_norm(mean) < variance && 0.1 < variance && variance < 10;
    const bool last = suits || attempt == 8;
    if (last && framing == Framing::rough) return moments;
    if (finite && spread_ > 0) {
      for (int j = 0; j < D; ++j) frame.origin[j] += frame.scale * mean[j];
      frame.scale *= spread_;
    } else {
      frame = bounding_frame(data_);
    }
    if (last) return moments;
  }
}

}  // namespace locusfit
