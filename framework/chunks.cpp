#include <set>

#include <locusfit/framework/chunks.hpp>
#include <locusfit/framework/remote/bytes.hpp>
#include <locusfit/framework/survey.hpp>

namespace locusfit {
namespace {

enum class Request { survey, gather, pass };

struct Survey {
  std::size_t size = 0, used = 0, faulty_point = 0;
  double mean_weight = 0;
  bool has_weights = false, has_covariances = false, has_singular_covariance = false;
};

std::string answer_survey(Reader& read, const PointView& points, const Noise& noise) {
  int dimension = 0;
  read(dimension);
  Survey survey{.size = points.size(),
                .has_weights = !noise.weights.empty(),
                .has_covariances = !noise.covariances.empty()};
  std::string fault;
  try {
    const PointData data = checked_data(points, noise, dimension);
    check_coordinates(data);
    survey.used = data.used;
    survey.mean_weight = data.mean_weight;
    survey.has_singular_covariance = data.has_singular_covariance;
  } catch (const InvalidPoint& error) {
    survey.faulty_point = error.index;
    fault = error.fault;
  }
  return Writer{}(survey, fault).bytes;
}

/// The survey has checked the chunk.
PointData chunk_data(const PointView& points, const Noise& noise) {
  return {.points = points,
          .weights = noise.weights.empty() ? nullptr : noise.weights.data(),
          .covariances = noise.covariances.empty() ? nullptr : noise.covariances.data()};
}

std::string answer_gather(Reader& read, std::size_t chunk_index, PointData data) {
  std::vector<std::size_t> first_ranks, ranks, own;
  read(first_ranks, ranks);
  const std::size_t first = first_ranks.at(chunk_index);
  data.used = first_ranks.at(chunk_index + 1) - first;
  for (const std::size_t rank : ranks) {
    if (rank >= first && rank - first < data.used) own.push_back(rank - first);
  }
  return Writer{}(gather(data, own)).bytes;
}

std::string answer_pass(Reader& read, std::size_t chunk_index, PointData data) {
  std::string name;
  std::vector<char> pass;
  std::vector<std::size_t> first_indices;
  read(name, pass, data.frame, data.mean_weight, data.ridge, first_indices);
  data.first_index = first_indices.at(chunk_index);
  const PassType& type = PassType::named(name);
  if (pass.size() != type.bytes) throw std::invalid_argument("this worker has another build");
  if (first_indices.at(chunk_index + 1) != data.first_index + data.points.size()) {
    throw std::invalid_argument("a chunk of the points changed its size during the fit");
  }
  std::vector<double> sums(data.points.size() == 0 ? 0 : type.size);
  if (!sums.empty()) type.run(pass.data(), data, sums);
  return Writer{}(sums).bytes;
}

}  // namespace

std::string answer(const std::string& request, std::size_t chunk_index, const PointView& points,
                   const Noise& noise) {
  Reader read(request);
  Request kind{};
  read(kind);
  if (kind == Request::survey) return answer_survey(read, points, noise);
  return (kind == Request::gather ? answer_gather : answer_pass)(read, chunk_index,
                                                                 chunk_data(points, noise));
}

Chunks::Chunks(Ask ask, int dimension) : ask_(std::move(ask)), sample_{dimension} {
  std::set<std::pair<bool, bool>> kinds_of_noise;
  double total_weight = 0;
  for (const std::string& bytes : ask_(Writer{}(Request::survey, dimension).bytes)) {
    Survey survey;
    std::string fault;
    Reader{bytes}(survey, fault);
    if (!fault.empty()) {
      throw std::invalid_argument(InvalidPoint(size + survey.faulty_point, fault.c_str()).what());
    }
    if (survey.size > 0) kinds_of_noise.emplace(survey.has_weights, survey.has_covariances);
    first_indices_.push_back(size += survey.size);
    first_ranks_.push_back(first_ranks_.back() + survey.used);
    total_weight += survey.mean_weight * static_cast<double>(survey.used);
    has_singular_covariance_ = has_singular_covariance_ || survey.has_singular_covariance;
  }
  if (kinds_of_noise.size() > 1) {
    throw std::invalid_argument("give weights or covariances for every chunk or for none");
  }
  const std::size_t used = first_ranks_.back();
  if (used == 0) return;
  mean_weight_ = total_weight / static_cast<double>(used);
  sample_ = Chunks::gather(data(), spread_ranks(used, 1024));
}

PointData Chunks::data() const {
  PointData data = sample_.seen_as({sample_.points()});
  data.used = first_ranks_.back();
  data.mean_weight = mean_weight_;
  data.has_singular_covariance = has_singular_covariance_;
  data.remote = this;
  return data;
}

void Chunks::run(const PassType& type, const void* pass, const PointData& data,
                 std::span<double> sums) const {
  std::ranges::fill(sums, 0);
  std::ranges::fill(sums.last(type.maxima), -infinity);
  Writer request;
  request(Request::pass, std::string(type.name),
          std::string(static_cast<const char*>(pass), type.bytes), data.frame, data.mean_weight,
          data.ridge, first_indices_);
  for (const std::string& bytes : ask_(request.bytes)) {
    std::vector<double> more;
    Reader{bytes}(more);
    if (more.size() == sums.size()) merge_sums(sums, more, type.maxima);
  }
}

Subset Chunks::gather(const PointData& /*data*/, std::span<const std::size_t> ranks) const {
  Subset all{sample_.dimension};
  const std::vector wanted(std::from_range, ranks);
  for (const std::string& bytes : ask_(Writer{}(Request::gather, first_ranks_, wanted).bytes)) {
    Subset part;
    Reader{bytes}(part);
    all.append(part);
  }
  return all;
}

}  // namespace locusfit
