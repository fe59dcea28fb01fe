#include <bit>

#include <locusfit/framework/accumulator.hpp>
#include <locusfit/framework/refuse.hpp>
#include <locusfit/framework/remote/bytes.hpp>

namespace locusfit {
namespace {

constexpr std::size_t sample_size = 4096;
constexpr std::uint32_t state_version = 1;

/// Stored samples depend on it, so it never changes.
std::uint64_t hash_of(const PointView& points, std::size_t i) {
  std::uint64_t hash = 0;
  for (int j = 0; j < points.dimension(); ++j) {
    hash ^= std::bit_cast<std::uint64_t>(points(i, j));
    hash = (hash ^ hash >> 32) * 0x9E3779B97F4A7C15;
  }
  return (hash ^ hash >> 29) * 0xBF58476D1CE4E5B9;
}

/// The sample's points are in the order of their hashes, and all have weights.
void take_into(Subset& sample, const PointData& data) {
  std::uint64_t limit =
      sample.size() < sample_size ? UINT64_MAX : hash_of(sample.points(), sample_size - 1);
  std::vector<std::pair<std::uint64_t, std::size_t>> least;
  const auto prune = [&] {
    std::ranges::sort(least);
    least.erase(
        std::ranges::unique(least, {}, [](const auto& entry) { return entry.first; }).begin(),
        least.end());
    if (least.size() < sample_size) return;
    least.resize(sample_size);
    limit = least.back().first;
  };
  for (std::size_t i = 0; i < data.points.size(); ++i) {
    const std::uint64_t hash = hash_of(data.points, i);
    if (hash >= limit || !data.is_used(i)) continue;
    least.emplace_back(hash, sample.size() + i);
    if (least.size() == 2 * sample_size) prune();
  }
  if (least.empty()) return;
  for (std::size_t i = 0; i < sample.size(); ++i)
    least.emplace_back(hash_of(sample.points(), i), i);
  prune();

  Subset merged{sample.dimension};
  const PointData held = sample.seen_as(data);
  for (const auto& entry : least) {
    const bool is_held = entry.second < sample.size();
    const PointData& from = is_held ? held : data;
    const std::size_t i = entry.second - (is_held ? 0 : sample.size());
    for (int j = 0; j < sample.dimension; ++j) merged.coordinates.push_back(from.points(i, j));
    merged.weights.push_back(from.weights == nullptr ? 1 : from.weights[i]);
  }
  sample = std::move(merged);
}

/// The centred frame of two sets together, from each one's own.
Frame pooled(const Frame& a, const Frame& b, double share_of_b) {
  Frame result{.scale = hypot(sqrt(1 - share_of_b) * a.scale, sqrt(share_of_b) * b.scale)};
  for (int j = 0; j < max_dimension; ++j) {
    const double gap = b.origin[j] - a.origin[j];
    result.origin[j] = a.origin[j] + share_of_b * gap;
    result.scale = hypot(result.scale, sqrt(share_of_b * (1 - share_of_b)) * gap);
  }
  return result;
}

/// Each change of frame rounds a little, so one that is near enough is kept.
bool suits(const Frame& frame, const Frame& centred) {
  const Frame seen = centred.view_of(frame);
  return seen.scale > 0.5 && seen.scale < 2 &&
         std::ranges::all_of(seen.origin, [](double x) { return abs(x) < 0.5; });
}

void blend(std::vector<double>& mean, const std::vector<double>& other, double share) {
  for (std::size_t i = 0; i < mean.size(); ++i) mean[i] += share * (other[i] - mean[i]);
}

class Digested : public Remote {
 public:
  Digested(const Embedder& embedder, const Digest& digest) : embedder_(embedder), digest_(digest) {
    size = digest.given;
    has_points = false;
  }

  void run(const PassType& type, const void* pass, const PointData& data,
           std::span<double> sums) const override {
    embedder_.run(digest_, type, pass, data, sums);
  }
  Subset gather(const PointData& /*data*/, std::span<const std::size_t> /*ranks*/) const override {
    throw std::invalid_argument("an accumulator has no points to give an estimator");
  }

 private:
  const Embedder& embedder_;
  const Digest& digest_;
};

}  // namespace

void Stream::add(const PointView& points, std::span<const double> weights) {
  const PointData data = checked_data(points, {.weights = weights}, embedder_.dimension);
  Digest more{.given = points.size(),
              .used = data.used,
              .weight = data.mean_weight * static_cast<double>(data.used),
              .sample = {embedder_.dimension}};
  if (data.used > 0) embedder_.digest(data, more);
  merge(more);
  take_into(digest_.sample, data);
}

void Stream::merge(const Digest& more) {
  Digest other = more;
  digest_.given += other.given;
  if (other.used == 0) return;
  if (digest_.used == 0) {
    other.given = digest_.given;
    digest_ = std::move(other);
    return;
  }
  const double share = other.weight / (digest_.weight + other.weight);
  const Frame both = pooled(embedder_.centred(digest_), embedder_.centred(other), share);
  if (both.scale > 0) {
    if (!suits(digest_.frame, both)) embedder_.reframe(digest_, both);
    embedder_.reframe(other, digest_.frame);
  }
  digest_.used += other.used;
  digest_.weight += other.weight;
  blend(digest_.moments, other.moments, share);
  blend(digest_.plain_moments, other.plain_moments,
        static_cast<double>(other.used) / static_cast<double>(digest_.used));
  take_into(digest_.sample, other.sample.seen_as({other.sample.points()}));
}

void Stream::lend(FunctionRef<void(const Task&)> fit) const {
  const Digested remote(embedder_, digest_);
  PointData data = digest_.sample.seen_as({digest_.sample.points()});
  data.used = digest_.used;
  if (data.used > 0) data.mean_weight = digest_.weight / static_cast<double>(data.used);
  data.remote = &remote;
  fit({data});
}

void NamedAccumulator::merge(const NamedAccumulator& other) {
  if (other.model_ != model_)
    refuse("an accumulator for the {} can't take one for the {}", model_, other.model_);
  Stream::merge(other.digest_);
}

Report NamedAccumulator::fit(std::string_view estimator) const {
  Report report;
  lend([&](const Task& task) { report = fit_(estimator, task); });
  return report;
}

std::string NamedAccumulator::state() const {
  const Digest& d = digest_;
  return Writer{}(state_version, model_, d.given, d.used, d.weight, d.frame.origin, d.frame.scale,
                  d.moments, d.plain_moments, d.sample)
      .bytes;
}

void NamedAccumulator::restore(const std::string& state) {
  Reader read(state);
  std::uint32_t version = 0;
  read(version);
  if (version != state_version)
    refuse("this accumulator was stored in format {}, but only {} is known", version,
           state_version);
  std::string model;
  Digest d;
  read(model, d.given, d.used, d.weight, d.frame.origin, d.frame.scale, d.moments, d.plain_moments,
       d.sample);
  if (model != model_) refuse("this accumulator was stored for the {}, not the {}", model, model_);
  const std::size_t entries = d.used == 0 ? 0 : square(embedder_.size);
  if (d.moments.size() != entries || d.plain_moments.size() != entries ||
      d.sample.dimension != embedder_.dimension || d.sample.weights.size() != d.sample.size() ||
      (d.used > 0) != (d.sample.size() > 0) || !d.sample.covariances.empty()) {
    refuse("this stored accumulator is damaged");
  }
  digest_ = std::move(d);
}

}  // namespace locusfit
