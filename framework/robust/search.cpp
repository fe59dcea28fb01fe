#include <numbers>

#include <boost/random/taus88.hpp>

#include <locusfit/framework/robust/counting.hpp>
#include <locusfit/framework/robust/search.hpp>
#include <locusfit/framework/threads.hpp>

namespace locusfit {
namespace {

constexpr std::size_t most_samples = 20'000, samples_in_round = 24;
constexpr double chance_of_missing = 0.01;

}  // namespace

Search::Search(const Shapes& shapes, const Scene& scene, std::optional<double> threshold,
               std::uint64_t seed)
    : shapes_(shapes),
      data_(scene.data()),
      n_(data_.used),
      has_threshold_(threshold.has_value()),
      widest_(threshold.value_or(scene.reach / 4)),
      widest_saving_(log(max(scene.reach / (2 * widest_), 2.0))),
      seed_(seed),
      log_choices_(n_ + 1),
      distances_(n_),
      indices_(n_),
      leader_{.frame = data_.frame, .reach = scene.reach} {
  for (std::size_t k = 1; 2 * k <= n_; ++k) {
    log_choices_[n_ - k] = log_choices_[k] =
        log_choices_[k - 1] + std::log(static_cast<float>(n_ - k + 1) / static_cast<float>(k));
  }
}

Candidate Search::best(double wanted) {
  const auto take = [&](std::span<const double> shape) { consider(shape); };
  // A fit of all the points starts better than any sample where nearly all are inliers.
  std::vector<std::size_t> order = spread_ranks(n_, n_);
  shapes_.propose(data_, order, take);
  optimise_leader();

  boost::random::taus88 random(static_cast<std::uint32_t>((seed_ + 1) * 0x9E3779B97F4A7C15 >> 32));
  const std::size_t size = shapes_.sample_size;
  for (std::size_t drawn = 0; drawn < samples_to_beat(max(wanted, best_.score));) {
    Interruptible::poll();
    for (std::size_t sample = 0; sample < samples_in_round; ++sample, ++drawn) {
      for (std::size_t i = 0; i < size; ++i)
        std::swap(order[i], order[i + (random() * (n_ - i) >> 32)]);
      shapes_.propose(data_, std::span(order).first(size), take);
    }
    optimise_leader();
  }
  return best_;
}

/// Of k points within the widest band, halved so many times.
double Search::score(std::size_t k, double halvings) const {
  const int spare = static_cast<int>(k) * shapes_.equations - shapes_.freedom;
  return spare > 0 ? spare * (widest_saving_ + halvings * std::numbers::ln2) - log_choices_[k]
                   : -infinity;
}

void Search::consider(std::span<const double> shape) {
  const auto counts = shapes_.count(shape, data_, widest_);
  double best = -infinity;
  for (int band = 0; band < (has_threshold_ ? 1 : band_count); ++band) {
    best = max(best, score(static_cast<int>(counts[band]), band));
  }
  if (best <= leader_.score) return;
  leader_.shape.assign(shape.begin(), shape.end());
  leader_.score = best;
}

void Search::optimise_leader() {
  const double raw = leader_.score;
  // A near equal may be another structure, which would improve by more.
  if (raw > record_ || (record_ > 0 && raw > 0.7 * record_ && is_elsewhere(leader_)))
    optimise(leader_);
  record_ = max(record_, raw);
  leader_.score = -infinity;
}

/// Whether the best shape so far lacks many of the candidate's inliers.
bool Search::is_elsewhere(Candidate& candidate) {
  if (best_.shape.empty()) return true;
  rate(candidate);
  int own = 0, shared = 0;
  for (std::size_t i = 0; i < n_; ++i) {
    const int is_own = abs(distances_[i]) < candidate.width ? 1 : 0;
    own += is_own;
    shared += abs(best_distances_[i]) < 2 * best_.width ? is_own : 0;
  }
  return 3 * shared < 2 * own;
}

/// Measures the distances, and finds the best of bands that narrow by √2.
void Search::rate(Candidate& candidate) {
  constexpr int steps = 2 * band_count + 1;
  shapes_.measure(candidate.shape, data_, {}, distances_.data(), nullptr);
  std::array<std::size_t, steps + 1> counts{};
  const double inverse = 1 / widest_;
  for (const double distance : distances_) {
    ++counts[std::clamp(-binary_exponent(square(distance * inverse)), 0,
                        has_threshold_ ? 1 : steps)];
  }
  int best_step = 0;
  candidate.score = -infinity;
  std::size_t k = 0;
  for (int step = steps - 1; step >= 0; --step) {
    k += counts[step + 1];
    if (const double value = score(k, 0.5 * step); value > candidate.score)
      candidate.score = value, best_step = step;
  }
  candidate.width = widest_ * exp2(-0.5 * best_step);
}

PointData Search::within(double width) {
  inliers_.assign(
      data_, indices_where(indices_, [&](std::size_t i) { return abs(distances_[i]) < width; }));
  return inliers_.seen_as(data_);
}

/// Refits to a band somewhat wider than the best, so that a partial match can grow.
void Search::optimise(Candidate& candidate) {
  double before = -infinity;
  for (int round = 0; round < 20; ++round) {
    rate(candidate);
    if (candidate.score > best_.score) {
      best_ = candidate;
      best_distances_ = distances_;
    }
    if (!(candidate.score > before + 0.02 * abs(candidate.score))) return;
    before = candidate.score;
    const PointData band = within((has_threshold_ ? 1 : 1.5) * candidate.width);
    if (shapes_.refit(candidate.shape, band, false).gain == infinity) return;
  }
}

/// Enough to draw a sample from the smallest set that would score more, even in a narrower band.
std::size_t Search::samples_to_beat(double wanted) const {
  const double halvings = has_threshold_        ? 0
                          : best_.shape.empty() ? 4.5
                                                : max(log2(widest_ / best_.width), 4.5);
  const std::size_t size = shapes_.sample_size;
  std::size_t k = size;
  while (k < n_ && score(k, halvings) < wanted) ++k;
  double chance = 0.5;  // That inliers lie well enough to lead to their shape.
  for (std::size_t i = 0; i < size; ++i)
    chance *= static_cast<double>(k - i) / static_cast<double>(n_ - i);
  return static_cast<std::size_t>(
      min(log(chance_of_missing) / log1p(-chance), double{most_samples}));
}

}  // namespace locusfit
