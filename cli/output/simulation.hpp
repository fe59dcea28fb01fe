// The results of `simulate` and `compare`, as tables and as lines of JSON.
#pragma once

#include <locusfit/framework/simulation/comparison.hpp>
#include <locusfit/framework/simulation/defect.hpp>

namespace locusfit::cli {

/// What some estimators or methods, by name, did at one noise level.
template <class Result>
struct Level {
  const Design& design;
  double sigma;
  const std::vector<std::string>& names;
  std::vector<Result> results;
};

std::string to_text(const Level<Tally>& level);
std::string to_text(const Level<Defect>& level);
std::string to_text(const Comparison& comparison);

std::string to_json(const Level<Tally>& level);
std::string to_json(const Level<Defect>& level);
std::string to_json(const Comparison& comparison, int dimension);

}  // namespace locusfit::cli
