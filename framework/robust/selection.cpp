#include <locusfit/framework/robust/candidates.hpp>
#include <locusfit/framework/robust/trimming.hpp>
#include <locusfit/framework/survey.hpp>

namespace locusfit {
namespace {

std::optional<Selection> select_from_used(const Shapes& shapes, const PointData& data,
                                          const Consensus& consensus) {
  // With no point to spare, or all in one place, the plain fit says what there is to say.
  if (bounding_frame(data).scale == 0 || !has_spare(shapes, data.used)) {
    return Selection{sample_of(data, data.used), std::vector<std::uint8_t>(data.used, 1),
                     consensus.threshold.value_or(missing)};
  }
  for (const Candidate& candidate : find_candidates(shapes, data, consensus)) {
    if (auto selection = Trimming(shapes, data, candidate, consensus.threshold).selection())
      return selection;
  }
  return {};
}

}  // namespace

void Consensus::check() const {
  if (threshold && !(*threshold > 0 && *threshold < infinity)) {
    throw std::invalid_argument("the threshold must be positive and finite");
  }
}

std::optional<Selection> select_inliers(const Shapes& shapes, const PointData& data,
                                        const Consensus& consensus) {
  consensus.check();
  if (data.remote != nullptr) {
    throw std::invalid_argument("a robust fit needs all the points in one process's memory");
  }
  const std::size_t n = data.points.size();
  if (data.used == n) return select_from_used(shapes, data, consensus);

  check_coordinates(data);  // So that a bad point is named by the caller's index.
  const Subset used = sample_of(data, data.used);
  auto selection = select_from_used(shapes, used.seen_as(data), consensus);
  if (selection) {
    std::vector<std::uint8_t> mask(n);
    for (std::size_t i = 0, rank = 0; i < n; ++i)
      mask[i] = data.is_used(i) ? selection->mask[rank++] : 0;
    selection->mask = std::move(mask);
  }
  return selection;
}

}  // namespace locusfit
