#include <cstdint>
#include <numeric>

#include <locusfit/framework/remote/remote.hpp>
#include <locusfit/framework/subset.hpp>

namespace locusfit {
namespace {

void copy_rows(const double* from, std::size_t width, std::span<const std::size_t> indices,
               std::vector<double>& to) {
  to.resize(from == nullptr ? 0 : indices.size() * width);
  for (std::size_t k = 0; k < width && from != nullptr; ++k) {
    for (std::size_t i = 0; i < indices.size(); ++i)
      to[i * width + k] = from[indices[i] * width + k];
  }
}

}  // namespace

void Subset::assign(const PointData& from, std::span<const std::size_t> indices) {
  dimension = from.points.dimension();
  coordinates.resize(indices.size() * dimension);
  for (int j = 0; j < dimension; ++j) {
    for (std::size_t i = 0; i < indices.size(); ++i)
      coordinates[i * dimension + j] = from.points(indices[i], j);
  }
  copy_rows(from.weights, 1, indices, weights);
  copy_rows(from.covariances, triangle(dimension), indices, covariances);
}

void Subset::append(const Subset& more) {
  for (const auto list : {&Subset::coordinates, &Subset::weights, &Subset::covariances}) {
    (this->*list).insert((this->*list).end(), (more.*list).begin(), (more.*list).end());
  }
}

PointData Subset::seen_as(const PointData& like) const {
  return {.points = points(),
          .weights = weights.empty() ? nullptr : weights.data(),
          .covariances = covariances.empty() ? nullptr : covariances.data(),
          .mean_weight = like.mean_weight,
          .frame = like.frame,
          .ridge = like.ridge,
          .has_singular_covariance = like.has_singular_covariance};
}

std::vector<std::size_t> spread_ranks(std::size_t count, std::size_t limit) {
  std::vector<std::size_t> ranks(min(count, limit));
  std::iota(ranks.begin(), ranks.end(), 0);
  if (count <= limit) return ranks;
  // One from each of equal runs. The golden ratio keeps out of step with a scanner's rows.
  constexpr std::uint32_t golden_turn = 2654435769;
  const double run = static_cast<double>(count) / static_cast<double>(limit);
  std::int64_t first = 0;
  for (std::uint32_t i = 0; i < limit; ++i) {
    const auto last = static_cast<std::int64_t>((i + 1) * run);
    const std::uint32_t turn = i * golden_turn;
    ranks[i] =
        first + static_cast<std::int64_t>(0x1p-32 * turn * static_cast<double>(last - first));
    first = last;
  }
  return ranks;
}

Subset gather(const PointData& data, std::span<const std::size_t> ranks) {
  if (data.remote != nullptr) return data.remote->gather(data, ranks);
  std::vector<std::size_t> indices;
  if (data.used < data.points.size()) {
    for (std::size_t index = 0, rank = 0; indices.size() < ranks.size(); ++index) {
      if (data.is_used(index) && rank++ == ranks[indices.size()]) indices.push_back(index);
    }
    ranks = indices;
  }
  Subset subset;
  subset.assign(data, ranks);
  return subset;
}

}  // namespace locusfit
