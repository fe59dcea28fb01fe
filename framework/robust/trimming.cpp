#include <locusfit/framework/robust/trimming.hpp>

namespace locusfit {

Trimming::Trimming(const Shapes& shapes, const PointData& data, const Candidate& candidate,
                   std::optional<double> threshold)
    : shapes_(shapes),
      data_(data),
      mixture_(shapes.equations, shapes.freedom),
      shape_(candidate.shape),
      unit_(candidate.frame.scale * sqrt(data.mean_weight)),
      reach_(candidate.reach),
      sigma_(candidate.width / (threshold ? 3 : 2)),
      natural_width_(3 * sigma_),
      distances_(data.used),
      leverages_(data.used),
      cells_(data.used) {
  const Frame& frame = data_.frame = candidate.frame;
  if (threshold) threshold_ = *threshold / unit_;
  rounding_ =
      1e-11 * reach_ +
      16 * epsilon *
          std::ranges::max(frame.origin | std::views::transform([](double x) { return abs(x); })) /
          frame.scale;
  const double cells_per_unit = 8 / (reach_ * frame.scale);
  for (std::size_t i = 0; i < data.used; ++i)
    cells_[i] = cell_of(data.points, i, frame, cells_per_unit);
  settle();
}

std::optional<Selection> Trimming::selection() && {
  if (std::cmp_less(indices_.size(), shapes_.sample_size)) return {};
  // A band as wide as the points are spread is a blob, and traces nothing.
  const double spread = spread_of(inliers_.seen_as(data_));
  if (!(4.5 * sigma_ < spread)) return {};
  const auto stands_out_within = [&](double distance) {
    return stands_out(distances_, max(distance, rounding_), spread, shapes_.equations,
                      shapes_.freedom);
  };
  if (!std::ranges::any_of(std::array{2.5 * sigma_, 1.5 * sigma_, width()}, stands_out_within))
    return {};

  const auto [sigma_factor, widening] = mixture_.correction(band(width()), sigma_);
  Selection result{std::move(inliers_),
                   std::vector<std::uint8_t>(data_.used),
                   width() * unit_,
                   sigma_factor,
                   widening,
                   FramedShape{std::move(shape_), data_.frame}};
  for (const std::size_t i : indices_) result.mask[i] = 1;
  return result;
}

void Trimming::settle() {
  Shapes::Step step;
  for (int round = 0; round < 50; ++round) {
    const double width_before = natural_width_;
    const auto count_before = static_cast<double>(indices_.size());
    // The candidate came from a hundred points or so.
    find_supported(step.root, shapes_.freedom / (round == 0 ? 100 : count_before));
    estimate_noise();
    keep_inliers();
    if (std::cmp_less(indices_.size(), shapes_.sample_size)) return;

    // The caller's threshold is kept to the last point.
    const double negligible = (threshold_ ? 1e-6 : 8) * square(sigma_) + square(rounding_);
    if (step.gain < negligible && abs(natural_width_ - width_before) < 0.1 * width_before &&
        abs(static_cast<double>(indices_.size()) - count_before) <=
            (threshold_ ? 0 : 0.01) * count_before) {
      return;
    }
    step = shapes_.refit(shape_, inliers_.seen_as(data_), true);
    if (step.gain == infinity) step.gain = 0;
  }
}

void Trimming::find_supported(std::span<const double> root, double mean_leverage) {
  shapes_.measure(shape_, data_, root, distances_.data(), leverages_.data());
  // Few points need wide surroundings to show their background.
  const double widest = max(width(), natural_width_);
  const BandSize size{
      width(), widest,
      max(4 * widest, min(reach_ / 2, 200 * reach_ / static_cast<double>(data_.used))),
      shapes_.equations};
  supported_.resize(data_.used);
  std::size_t count = 0;
  for (std::size_t i = 0; i < data_.used; ++i) {
    supported_[count] = {i, distances_[i], leverages_[i], cells_[i]};
    count += abs(distances_[i]) <= size.reach ? 1 : 0;
  }
  supported_.resize(count);

  keep_supported(supported_, size, sigma_, mean_leverage, root.empty());
}

Band Trimming::band(double width) const {
  std::int64_t count = 0, near = 0;
  double squares = 0;
  for (const Neighbour& point : supported_) {
    const double distance = abs(point.distance);
    count += distance <= width ? 1 : 0;
    near += distance <= 2 * width ? 1 : 0;
    squares += indicator(distance <= width) * square(distance);
  }
  return {width, static_cast<double>(count), squares, static_cast<double>(near - count)};
}

void Trimming::estimate_noise() {
  const Band natural = band(natural_width_);
  const double sigma = mixture_.noise(natural, sigma_);
  if (!std::isnan(sigma)) sigma_ = sigma;
  // The neighbours reach only so far.
  natural_width_ = std::isnan(sigma) ? 2 * natural_width_
                                     : std::clamp(mixture_.best_width(natural, sigma_), rounding_,
                                                  max(2 * natural_width_, rounding_));
}

void Trimming::keep_inliers() {
  const double limit = width();
  indices_.resize(supported_.size());
  std::size_t count = 0;
  for (const Neighbour& point : supported_) {
    indices_[count] = point.index;
    count += abs(point.distance) <= limit ? 1 : 0;
  }
  indices_.resize(count);
  inliers_.assign(data_, indices_);
}

}  // namespace locusfit
