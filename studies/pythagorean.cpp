// McKinnon and Lovell's Figure 3: how far the Sampson correction is from optimal.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "studies/bezier/defect_findings.hpp"

namespace locusfit::studies {
namespace {

constexpr const char *curves = "plane curves", *surfaces = "surfaces";

Claim little_effect_of_dimension(const std::vector<Defects>& all) {
  const auto in_plane = results_of(all, "sampson", curves),
             in_space = results_of(all, "sampson", surfaces);
  std::vector<std::string> parts;
  std::vector<Measured> at_largest;
  std::vector<Ruling> cases;
  for (std::size_t i = 0; i < in_plane.size(); ++i) {
    const Measured first = measured(ratio(in_space[i].median.front(), in_plane[i].median.front()));
    parts.push_back(fmt::format("{} at degree {}", rounded(first), in_plane[i].degree));
    at_largest.push_back(measured(ratio(in_space[i].median.back(), in_plane[i].median.back())));
    cases.push_back(between(first, 0.5, 1.25));
  }
  return {
      "The dimension matters very little, and surfaces do slightly better than curves "
      "(sections 4.3 and 5).",
      parts.empty() ? "Needs sampson."
                    : fmt::format("Median of |D| on surfaces over that on curves, for σ = {}: "
                                  "{}. For σ = {}: {}.",
                                  all[0].sigmas.front(), fmt::join(parts, ", "),
                                  all[0].sigmas.back(), rounded(at_largest)),
      "at the smallest σ each ratio is between 0.5 and 1.25.", overall(cases)};
}

Findings run(const DefectPlan& plan, const Context& context) {
  const std::vector<Family> families{{curves, plane_curve_scene, plan.methods},
                                     {surfaces, surface_scene, plan.methods}};
  const std::vector<Defects> all = measure_defects(families, plan, context);

  std::vector<Measured> gaps;
  for (const Defects& results : results_of(all, plan.methods[0], surfaces)) {
    gaps.push_back({results.median_gap});
  }
  Findings findings;
  findings.method = fmt::format(
      "For each degree, {} Bézier curves and as many triangular patches have control points "
      "uniform in [−1, 1] on each axis, and are implicitized at their own degree. That is exact "
      "for a curve but not for a patch (median gap: {}), so the true points are first moved onto "
      "the implicit shape. Each of a shape's {} true points x̄ is moved along the normal by "
      "Gaussian noise to x, and corrected to x̂. The defect is D = ‖x − x̄‖² − ‖x − x̂‖² − ‖x̄ − x̂‖².",
      plan.shapes, rounded(gaps), plan.points);
  findings.claims = {linear_growth(all), no_effect_of_degree(all, families),
                     little_effect_of_dimension(all), exact_control(all)};
  add_defects(findings, pythagorean.name, all, plan);
  return findings;
}

Experiment plan(Options& options, const Registry& registry) {
  return std::bind_front(
      run, DefectPlan::read(options, registry, options.full_or_quick("1000", "40"),
                            options.full_or_quick("1e-4,3e-4,0.001,0.003,0.01,0.03,0.1,0.3,1",
                                                  "1e-4,0.001,0.01,0.1,1")));
}

}  // namespace

const Study pythagorean{"pythagorean", "The Pythagorean test on curves and surfaces",
                        mckinnon_and_lovell, plan};

}  // namespace locusfit::studies
