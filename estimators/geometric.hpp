// Minimises Σ d² over the true orthogonal distances: maximum likelihood under Gaussian noise.
#pragma once

#include <locusfit/framework/minimise.hpp>

namespace locusfit {

struct Geometric {
  static constexpr std::string_view name = "geometric",
                                    description = "Least squares of the orthogonal distances";
  static constexpr Framing framing = Framing::rough;
  static constexpr bool honours_known = true;

  int max_iterations = 200;

  template <Model M>
  Solution<M> operator()(const Source<M>& source) const {
    return minimise<M>(source, &orthogonal_residuals<M>, max_iterations);
  }
};

}  // namespace locusfit

BOOST_HANA_ADAPT_STRUCT(locusfit::Geometric, max_iterations);
