#include <fmt/format.h>

#include "studies/circle/terms.hpp"

namespace locusfit::studies {
namespace {

using Names = std::vector<std::string_view>;
using Filter = bool (Arc::*)() const;

class Judge {
 public:
  Judge(const std::vector<Terms>& all, const ArcPlan& plan) : all_(all), plan_(plan) {}

  Claim bias(std::string statement, const Names& names, Prediction Theory::* which) const {
    Cases cases;
    for (const Terms& t : at(plan_.points.front(), names)) {
      compare(cases, t, t.bias, (t.theory.*which).bias,
              0.05 * max(abs((t.theory.*which).bias), 1.0));
    }
    return cases.claim(
        std::move(statement),
        fmt::format("with {} points, the bias over σ² is within 5% or 0.05 of the formula.",
                    plan_.points.front()));
  }

  /// On the most points, because the formulas leave out terms of order σ⁴/n².
  Claim variance(std::string statement, const Names& names, Prediction Theory::* which) const {
    Cases cases;
    for (const Terms& t : at(plan_.points.back(), names)) {
      const double predicted = (t.theory.*which).variance4;
      compare(cases, t, t.variance4, predicted, 0.15 * max(abs(predicted), 1.0 / t.arc.points));
    }
    return cases.claim(
        std::move(statement),
        fmt::format(
            "with n = {} points, the variance's term in σ⁴ is within 15% or 0.15/n of the formula.",
            plan_.points.back()));
  }

  Claim dominance(std::string statement, const Names& names, Filter arcs, bool of_bias) const {
    Cases cases;
    for (const Terms& t : at(plan_.points.front(), names)) {
      if (!(t.arc.*arcs)()) continue;
      const Batched squared = t.squared_bias(),
                    variance = (t.variance4[0] < 0 ? -1.0 : 1.0) * t.variance4;
      const Measured lead = measured(of_bias ? squared - variance : variance - squared);
      cases.add(
          between(lead, 0, infinity), -lead.value / (squared[0] + variance[0]),
          fmt::format("{} on {}°, with squared bias {} and variance {}", t.estimator, t.arc.degrees,
                      rounded(measured(squared)), rounded(measured(t.variance4))));
    }
    return cases.claim(
        std::move(statement),
        fmt::format("with {} points, that term is the larger in size.", plan_.points.front()));
  }

  Claim order(std::string statement, const std::vector<Ranking>& rankings, Filter arcs,
              Batched (*error)(const Terms&)) const {
    Cases cases;
    for (const auto& [better, worse] : rankings) {
      const auto first = at(plan_.points.front(), {better}),
                 second = at(plan_.points.front(), {worse});
      for (std::size_t i = 0; i < min(first.size(), second.size()); ++i) {
        if (arcs != nullptr && !(first[i].arc.*arcs)()) continue;
        const Batched a = error(first[i]), b = error(second[i]);
        cases.add(between(measured(b - a), 0, infinity), (a[0] - b[0]) / (abs(a[0]) + abs(b[0])),
                  fmt::format("on {}°, where {} has {} and {} has {}", first[i].arc.degrees, better,
                              rounded(a[0]), worse, rounded(b[0])));
      }
    }
    return cases.claim(std::move(statement),
                       fmt::format("with {} points and the same noise, each pair is in that order.",
                                   plan_.points.front()));
  }

 private:
  std::vector<Terms> at(int points, const Names& names) const {
    std::vector<Terms> found;
    std::ranges::copy_if(all_, std::back_inserter(found), [&](const Terms& t) {
      return t.arc.points == points && std::ranges::contains(names, t.estimator);
    });
    return found;
  }

  static void compare(Cases& cases, const Terms& t, const Batched& term, double predicted,
                      double tolerance) {
    cases.add(between(measured(term), predicted - tolerance, predicted + tolerance),
              abs(term[0] - predicted) / tolerance,
              fmt::format("{} on {}°: {} measured, {} predicted", t.estimator, t.arc.degrees,
                          rounded(measured(term)), rounded(predicted)));
  }

  const std::vector<Terms>& all_;
  const ArcPlan& plan_;
};

}  // namespace

std::vector<Claim> term_claims(const std::vector<Terms>& all, const ArcPlan& plan) {
  const Judge judge(all, plan);
  const Names algebraic{"pratt", "taubin", "hyper", "hyperls"},
      five{"pratt", "taubin", "hyper", "hyperls", "geometric"};
  const auto published = &Theory::published, corrected = &Theory::corrected;
  const auto total = [](const Terms& t) { return t.total(); };
  std::vector<Ranking> adjusted_first;
  for (const auto name : five) adjusted_first.emplace_back("adjusted", name);

  return {
      judge.bias("Theorem 2.2 gives the geometric fit's bias.", {"geometric"}, published),
      judge.variance("Theorem 3.1 and (3.8) give the geometric fit's variance.", {"geometric"},
                     published),
      judge.variance("Corrected: (CQC − C/2) / R² gives it.", {"geometric"}, corrected),
      judge.bias("Theorem 3.3 and (2.24) give the algebraic fits' bias.", algebraic, published),
      judge.bias("Corrected: their bias also has the curvature of the map (1.15).", algebraic,
                 corrected),
      judge.variance("Theorems 3.2 and 3.3 and (2.24) give the algebraic fits' variance.",
                     algebraic, published),
      judge.variance("Corrected: their variance also has that curvature.", algebraic, corrected),
      judge.dominance(
          "On long arcs each fit's squared bias outweighs its variance's term in σ⁴ (Figure 1).",
          five, &Arc::is_long, true),
      judge.dominance(
          "On short arcs each algebraic fit's variance term outweighs its squared bias (Figure 1).",
          algebraic, &Arc::is_short, false),
      judge.order("On long arcs the error's term in σ⁴ rises from hyperls to hyper, geometric, "
                  "taubin and pratt (Figure 1).",
                  {{"hyperls", "hyper"},
                   {"hyper", "geometric"},
                   {"geometric", "taubin"},
                   {"taubin", "pratt"}},
                  &Arc::is_long, total),
      judge.order(
          "On short arcs it rises from geometric to hyperls, hyper, taubin and pratt (Figure 1).",
          {{"geometric", "hyperls"},
           {"hyperls", "hyper"},
           {"hyper", "taubin"},
           {"taubin", "pratt"}},
          &Arc::is_short, total),
      judge.bias("The adjusted fit has no bias of order σ² (section 4).", {"adjusted"}, published),
      judge.order("The adjusted fit has the smallest variance (section 6).", adjusted_first,
                  nullptr, [](const Terms& t) { return t.variance4; })};
}

}  // namespace locusfit::studies
