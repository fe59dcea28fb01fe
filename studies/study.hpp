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

inline constexpr std::string_view
    al_sharadqah = "Al-Sharadqah, Further statistical analysis of circle fitting (2014)",
    mckinnon_and_lovell =
        "McKinnon and Lovell, A study of the optimality of approximate maximum likelihood "
        "estimation";

extern const Study circle_error_terms, circle_rmse, pythagorean, singularities, space_curves;

}  // namespace locusfit::studies
