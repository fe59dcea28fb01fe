#pragma once

#include <cstdint>
#include <functional>

#include "studies/claim.hpp"
#include "studies/options.hpp"
#include "studies/report/figure.hpp"
#include "studies/report/table.hpp"

namespace locusfit::studies {

struct Findings {
  std::string method;  ///< What was done, in a paragraph.
  std::vector<Claim> claims;
  std::vector<Figure> figures;
  std::vector<Table> tables;
};

struct Context {
  const Registry& registry;
  std::uint64_t seed = 1;
  std::function<void(double share_done)> progress = [](double) {};
};

using Experiment = std::function<Findings(const Context&)>;

struct Study {
  std::string_view name, title, source;
  /// Reads and checks the options, so that a bad one is refused before any study starts.
  Experiment (*plan)(Options&, const Registry&);
};

extern const Study circle_error_terms, circle_rmse, pythagorean, singularities, space_curves;

}  // namespace locusfit::studies
