// HyperLS, repeated with each point weighted by 1/(uᵀVu) until u settles.
#pragma once

#include <locusfit/estimators/hyperls.hpp>
#include <locusfit/framework/minimise.hpp>

namespace locusfit {

struct HyperRenormalization {
  static constexpr std::string_view name = "hyper-renormalization",
                                    description =
                                        "Reweighted HyperLS: efficient, with unbiased coefficients";
  int max_iterations = 100;
  /// Takes V at each point's Sampson correction. At the point itself, as published, the weight
  /// follows the point's own error, which brings back a bias of order σ².
  bool at_feet = true;

  template <Embedded M>
  Solution<M> operator()(const Source<M>& source) const {
    check_max_iterations(max_iterations);
    Solution<M> solution{.w = normalised(HyperLS{}(source).w)};
    if (source.dof() < 1) return solution;  // No weights change a shape through all the points.
    for (auto& u = solution.w; solution.iterations < max_iterations;) {
      ++solution.iterations;
      using At = typename Reweighting<M>::At;
      const Reweighting<M> reweighting{{u}, at_feet ? At::foot : At::point};
      const auto moments = mean_of<M>({reweighting}, source.data());
      const auto constraint =
          hyperls_constraint(source, moments, truncated_inverse(moments), reweighting);
      const auto next = normalised(nearest_solution(moments, constraint));
      const auto change = (dot(next, u) < 0 ? -1.0 : 1.0) * next - u;
      u = next;
      // Within 10⁻⁶ standard errors, or within rounding.
      const double variance = dot(u, moments * u) / source.count();
      if (dot(change, moments * change) <= 1e-12 * variance + 1e-22 * trace(moments))
        return solution;
    }
    solution.verdict = verdicts::out_of_iterations(max_iterations);
    return solution;
  }
};

}  // namespace locusfit

BOOST_HANA_ADAPT_STRUCT(locusfit::HyperRenormalization, max_iterations, at_feet);
