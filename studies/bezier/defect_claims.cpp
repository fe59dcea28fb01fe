#include <fmt/format.h>
#include <fmt/ranges.h>

#include "studies/bezier/defect_findings.hpp"

namespace locusfit::studies {

std::vector<Defects> results_of(const std::vector<Defects>& all, std::string_view method,
                                std::string_view family) {
  std::vector<Defects> found;
  std::ranges::copy_if(all, std::back_inserter(found), [&](const Defects& results) {
    return results.method == method && (family.empty() || results.family == family);
  });
  return found;
}

Claim linear_growth(const std::vector<Defects>& all) {
  std::vector<Measured> medians, means, large_medians, large_means;
  std::vector<Ruling> cases;
  for (const Defects& results : results_of(all, "sampson")) {
    medians.push_back(results.slope(results.median, 0, small_sigma));
    means.push_back(results.slope(results.mean, 0, small_sigma));
    large_medians.push_back(results.slope(results.median, large_sigma, infinity));
    large_means.push_back(results.slope(results.mean, large_sigma, infinity));
    cases.push_back(between(medians.back(), 0.75, 1.25));
  }
  return {
      "The defect of the Sampson correction grows about linearly with σ (sections 4.3 and 5).",
      fmt::format("Power of σ in the median of |D|: {} for σ ≤ {}, and {} for σ ≥ {}. In the "
                  "mean: {}, and {}.",
                  rounded(medians), small_sigma, rounded(large_medians), large_sigma,
                  rounded(means), rounded(large_means)),
      fmt::format("for σ ≤ {} each of the median's powers is between 0.75 and 1.25.", small_sigma),
      overall(cases)};
}

Claim no_effect_of_degree(const std::vector<Defects>& all, const std::vector<Family>& families) {
  std::vector<std::string> parts;
  std::vector<Ruling> cases;
  for (const Family& family : families) {
    const auto degrees = results_of(all, "sampson", family.name);
    if (degrees.size() < 2) continue;
    const Defects &low = degrees.front(), &high = degrees.back();
    const Measured first = measured(ratio(high.median.front(), low.median.front())),
                   last = measured(ratio(high.median.back(), low.median.back()));
    parts.push_back(fmt::format(
        "On {}, the median of |D| at degree {} is {} times that at degree {} for σ = {}, and {} "
        "times for σ = {}.",
        family.name, high.degree, rounded(first), low.degree, low.sigmas.front(), rounded(last),
        low.sigmas.back()));
    cases.push_back(between(first, 0.8, 1.25));
  }
  return {"The defect does not depend on the degree (section 4.3).",
          parts.empty() ? "Needs sampson and two degrees." : fmt::to_string(fmt::join(parts, " ")),
          "at the smallest σ each ratio is between 0.8 and 1.25.", overall(cases)};
}

Claim exact_control(const std::vector<Defects>& all) {
  std::vector<Measured> shares;
  std::vector<Ruling> cases;
  std::size_t points = 0, lost = 0, farther = 0;
  for (const Defects& results : results_of(all, "exact")) {
    for (std::size_t i = 0; i < results.sigmas.size(); ++i) {
      points += results.points;
      lost += results.failed[i];
      farther += results.farther[i];
      if (results.sigmas[i] > small_sigma) continue;
      shares.push_back(measured((1 / square(results.sigmas[i])) * results.median[i]));
      cases.push_back(between(shares.back(), -1e-8, 1e-8));
    }
  }
  return {
      "The control: an optimal correction has no defect (section 4.3).",
      fmt::format("Median of |D| / σ² under exact projection, for σ ≤ {}: {}. Of {} points over "
                  "all σ, it found no foot for {}, and one farther than the true point for {}.",
                  small_sigma, rounded(shares), points, lost, farther),
      "each median is below 10⁻⁸.", overall(cases)};
}

}  // namespace locusfit::studies
