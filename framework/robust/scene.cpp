#include <locusfit/framework/robust/counting.hpp>
#include <locusfit/framework/robust/scene.hpp>
#include <locusfit/framework/survey.hpp>

namespace locusfit {
namespace {

constexpr double cells_in_reach = 16;
constexpr std::size_t most_in_cell = 8;

double quantile(std::vector<double>& values, double share) {
  const auto at =
      values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size()));
  std::ranges::nth_element(values, at);
  return *at;
}

double squared_distance(const PointData& data, std::size_t i) {
  double squared = 0;
  for (int j = 0; j < data.points.dimension(); ++j)
    squared += square(data.frame.coordinate(data.points(i, j), j));
  return squared;
}

Frame median_frame(PointData data) {
  const auto few = spread_ranks(data.used, 48);
  std::vector<double> values(few.size());
  const Frame box = bounding_frame(data);
  data.frame = box;
  for (int j = 0; j < data.points.dimension(); ++j) {
    std::ranges::transform(few, values.begin(), [&](std::size_t i) { return data.points(i, j); });
    data.frame.origin[j] = quantile(values, 0.5);
  }
  if (box.scale == 0) return box;
  std::ranges::transform(few, values.begin(),
                         [&](std::size_t i) { return squared_distance(data, i); });
  const double reach = box.scale * sqrt(quantile(values, 0.85));
  return {data.frame.origin, reach > 0 ? reach : box.scale};
}

/// The regions of this radius about some places, where they hold a good share of the points.
std::vector<Crowd> crowds_at(const PointView& places, double radius, PointData data) {
  std::vector<Crowd> crowds;
  std::vector<std::size_t> rest = spread_ranks(data.used, data.used);
  data.frame.scale = radius;
  for (std::size_t place = 0; place < places.size(); ++place) {
    for (int j = 0; j < places.dimension(); ++j) data.frame.origin[j] = places(place, j);
    const auto near = std::ranges::stable_partition(
        rest, [&](std::size_t i) { return squared_distance(data, i) > 1; });
    if (6 * near.size() < data.used || near.size() == data.used) continue;
    crowds.push_back({{}, static_cast<double>(near.size()) / static_cast<double>(data.used)});
    crowds.back().points.assign(data, near);
    rest.erase(near.begin(), near.end());
  }
  return crowds;
}

}  // namespace

Scene::Scene(const Shapes& shapes, const PointData& all) : like(all) {
  const Subset sample = sample_of(all, max(256, 32 * shapes.sample_size));
  const PointData data = sample.seen_as(all);
  const Frame frame = median_frame(data);
  if (frame.scale == 0) return;
  like.frame = shapes.followed(frame);
  reach = frame.scale / like.frame.scale;
  sampled = data.used;

  const std::size_t crowded = max<std::size_t>(most_in_cell + 1, sampled / 20);
  std::array<std::uint16_t, cell_count> counts{};
  std::vector<std::size_t> kept, in_crowds;
  kept.reserve(sampled);
  for (std::size_t i = 0; i < sampled; ++i) {
    const std::size_t count =
        ++counts[cell_of(data.points, i, frame, cells_in_reach / frame.scale)];
    if (count <= most_in_cell) kept.push_back(i);
    if (count == crowded) in_crowds.push_back(i);
  }
  points.assign(data, kept);
  if (8 * kept.size() > 7 * sampled) return;

  Subset places;
  places.assign(data, in_crowds);
  crowds = crowds_at(places.points(), 3 * frame.scale / cells_in_reach,
                     sample_of(all, 16 * sampled).seen_as(all));
}

double spread_of(const PointData& data) {
  const std::size_t step = 1 + data.used / 128;
  double variance = 0;
  for (int j = 0; j < data.points.dimension(); ++j) {
    double count = 0, total = 0, squares = 0;
    const double inverse = 1 / data.frame.scale, first = data.points(0, j);
    for (std::size_t i = 0; i < data.used; i += step, ++count) {
      const double x = (data.points(i, j) - first) * inverse;
      total += x, squares += x * x;
    }
    variance += squares / count - square(total / count);
  }
  return sqrt(max(variance, 0.0));
}

}  // namespace locusfit
