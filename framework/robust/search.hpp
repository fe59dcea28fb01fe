// Sample consensus with local optimisation, which needs no threshold.
//
// A shape's score is the length saved by describing k of the n points as lying within t of it:
// (k − p) E log(L / 2t) − log C(n, k), at its best t. L is the reach of all the points, and p of
// them fix a shape of E equations.
#pragma once

#include <locusfit/framework/robust/scene.hpp>

namespace locusfit {

struct Candidate {
  Shapes::Shape shape{};
  Frame frame{};
  double width = 0;  ///< t.
  double score = -infinity;
  double reach = 0;  ///< L.
};

class Search {
 public:
  /// `threshold`, in the scene's frame, is then the only t.
  Search(const Shapes& shapes, const Scene& scene, std::optional<double> threshold,
         std::uint64_t seed);

  /// It has no shape if none was found. One that scores less than `wanted` may be missed.
  Candidate best(double wanted);

 private:
  double score(std::size_t k, double halvings) const;
  void consider(std::span<const double> shape);
  void optimise_leader();
  bool is_elsewhere(Candidate& candidate);
  void rate(Candidate& candidate);
  PointData within(double width);
  void optimise(Candidate& candidate);
  std::size_t samples_to_beat(double wanted) const;

  const Shapes& shapes_;
  PointData data_;
  std::size_t n_;
  bool has_threshold_;
  double widest_, widest_saving_;
  std::uint64_t seed_;
  std::vector<double> log_choices_, distances_, best_distances_;
  std::vector<std::size_t> indices_;
  Subset inliers_;
  Candidate leader_, best_;    ///< Of this round's samples, and of all after optimisation.
  double record_ = -infinity;  ///< The best score before any optimisation.
};

}  // namespace locusfit
