#include <locusfit/framework/robust/candidates.hpp>
#include <locusfit/framework/robust/counting.hpp>
#include <locusfit/framework/robust/wall.hpp>

namespace locusfit {
namespace {

/// What a wall's score counts for, beside that of a true shape.
constexpr double wall_discount = 0.1;
constexpr int most_walls = 6, most_depth = 3;

/// If the candidate only follows a wall, or is too thin to have an inside: the other points.
std::optional<Subset> without_wall(const Shapes& shapes, const PointData& data,
                                   const Candidate& candidate) {
  const auto [smallest, largest] = shapes.lengths(candidate.shape);
  if (largest == 0) return {};
  std::vector<double> distances(data.used), own;
  std::vector<std::size_t> room(data.used);
  shapes.measure(candidate.shape, data, {}, distances.data(), nullptr);

  Subset subset;
  if (smallest > 1.5 * candidate.width) {
    const auto inside =
        indices_where(room, [&](std::size_t i) { return abs(distances[i]) < candidate.width; });
    subset.assign(data, inside);
    for (const std::size_t i : inside) own.push_back(distances[i]);
    const auto wall = shapes.equations == 1 ? wall_among(subset.seen_as(data), own, candidate.width)
                                            : std::nullopt;
    if (!wall) return {};
    for (std::size_t i = 0; i < data.used; ++i) distances[i] = wall->distance(data, i);
  }
  subset.assign(data, indices_where(room, [&](std::size_t i) {
                  return !(abs(distances[i]) < 2 * candidate.width);
                }));
  return subset;
}

/// A wide band may be a narrow shape, bent and widened to take in the clumps beside it. So its own
/// points are searched, with the band as their whole extent.
void narrow_to_core(const Shapes& shapes, Scene scene, Candidate& candidate, std::uint64_t seed) {
  if (candidate.width < scene.reach / 40) return;
  const double width = 1.5 * candidate.width;
  std::vector<double> distances(scene.points.size());
  std::vector<std::size_t> room(distances.size());
  shapes.measure(candidate.shape, scene.data(), {}, distances.data(), nullptr);
  Subset band;
  band.assign(scene.data(),
              indices_where(room, [&](std::size_t i) { return abs(distances[i]) < width; }));
  if (std::cmp_less(band.size(), 10 * shapes.sample_size)) return;

  scene.points = std::move(band);
  scene.reach = 2 * width;
  const auto count = static_cast<double>(scene.points.size());
  // A core holds a good share of the band, which bounds the samples that it takes.
  const Candidate core = Search(shapes, scene, {}, seed).best(count);
  if (core.score > 0.25 * count && core.width < 0.45 * candidate.width) {
    candidate.shape = core.shape;
    candidate.width = core.width;
  }
}

struct Finder {
  const Shapes& shapes;
  const Consensus& consensus;
  std::vector<Candidate> candidates{};
  double best_score = 0;  ///< Scores here are for each one of all the points.

  /// `data` stands for this share of them.
  void search(const PointData& data, double share, int depth) {
    Scene scene(shapes, data);
    const double unit = scene.like.frame.scale * sqrt(data.mean_weight);
    const auto width =
        consensus.threshold ? std::optional(*consensus.threshold / unit) : std::nullopt;
    const double worth = share / static_cast<double>(scene.sampled);

    for (int walls = 0; walls <= most_walls && has_spare(shapes, scene.points.size()); ++walls) {
      Candidate found = Search(shapes, scene, width, consensus.seed).best(best_score / worth);
      if (found.shape.empty()) break;
      if (found.score > 0 && !width) narrow_to_core(shapes, scene, found, consensus.seed);
      auto rest = found.score > 0 ? without_wall(shapes, scene.data(), found) : std::nullopt;
      found.score *= worth * (rest ? wall_discount : 1);
      best_score = max(best_score, found.score);
      candidates.push_back(std::move(found));
      if (!rest) break;
      scene.points = std::move(*rest);
    }
    for (const Crowd& crowd : scene.crowds) {
      if (depth < most_depth) search(crowd.points.seen_as(data), share * crowd.share, depth + 1);
    }
  }
};

}  // namespace

bool has_spare(const Shapes& shapes, std::size_t count) {
  return std::cmp_greater_equal(count, shapes.sample_size) &&
         std::cmp_greater(count * shapes.equations, shapes.freedom);
}

std::vector<Candidate> find_candidates(const Shapes& shapes, const PointData& data,
                                       const Consensus& consensus) {
  Finder finder{shapes, consensus};
  finder.search(data, 1, 0);
  std::ranges::stable_sort(finder.candidates, std::greater{}, &Candidate::score);
  return std::move(finder.candidates);
}

}  // namespace locusfit
