#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "studies/circle/rmse.hpp"

namespace locusfit::studies {
namespace {

using Arcs = std::vector<std::vector<Contest>>;

Claim all_reach_kcr(const Arcs& arcs) {
  std::vector<Measured> ratios;
  std::vector<Ruling> cases;
  for (const auto& contests : arcs) {
    const Contest& contest = contests.front();
    for (int e = 0; e < std::ssize(contest.tallies); ++e) {
      const auto [rmse, error] = contest.rmse_over_sigma(e);
      ratios.push_back({rmse / contest.kcr, error / contest.kcr});
      cases.push_back(between(ratios.back(), 0.97, 1.03));
    }
  }
  return {"For small σ every fit approaches the KCR bound (section 5).",
          fmt::format("RMSE over the bound: {}.", rounded(ratios)),
          "at the smallest σ each is within 3% of 1.", overall(cases)};
}

struct RankingClaim {
  const char* statement;
  bool (*applies)(const Arc&);
  std::vector<Ranking> rankings;
  double low = 0, high = 1;
};

Claim judge(const RankingClaim& claim, const Arcs& arcs, const ArcPlan& plan) {
  std::vector<std::string> parts;
  std::vector<Ruling> cases;
  for (const auto& [better, worse] : claim.rankings) {
    const int a = plan.index_of(better), b = plan.index_of(worse);
    std::vector<Measured> ratios;
    for (const auto& contests : arcs) {
      if (a < 0 || b < 0 || !claim.applies(contests.back().arc)) continue;
      ratios.push_back(contests.back().rmse_ratio(a, b));
      cases.push_back(between(ratios.back(), claim.low, claim.high));
    }
    if (ratios.empty()) continue;
    const auto [least, most] = std::ranges::minmax(ratios, {}, &Measured::value);
    parts.push_back(fmt::format("{} / {} {:.4f}", better, worse, least.value) +
                    (ratios.size() > 1 ? fmt::format(" to {:.4f}", most.value) : ""));
  }
  return {claim.statement,
          cases.empty() ? "The settings leave out every case."
                        : fmt::format("Ratios of RMSE: {}. Cases: {}.", fmt::join(parts, "; "),
                                      count_rulings(cases)),
          claim.low == 0 ? "at the largest σ, on the same noise, each ratio is below 1."
                         : fmt::format("at the largest σ each ratio is between {} and {}.",
                                       claim.low, claim.high),
          overall(cases)};
}

// The paper's conclusions assume more than 70 points, and it treats 20 apart.
bool short_with_many(const Arc& arc) { return arc.is_short() && arc.points > 70; }
bool short_with_few(const Arc& arc) { return arc.is_short() && arc.points <= 20; }

}  // namespace

std::vector<Claim> rmse_claims(const Arcs& arcs, const ArcPlan& plan) {
  const std::vector<RankingClaim> comparisons{
      {"The adjusted fit is the most accurate, on every arc (Figures 2 and 3).",
       [](const Arc&) { return true; },
       {{"adjusted", "geometric"},
        {"adjusted", "hyper"},
        {"adjusted", "hyperls"},
        {"adjusted", "taubin"}}},
      {"On long arcs hyper and hyperls beat geometric, which beats taubin (Figures 2 and 3).",
       [](const Arc& arc) { return arc.is_long(); },
       {{"hyper", "geometric"}, {"hyperls", "geometric"}, {"geometric", "taubin"}}},
      {"On long arcs of 20 points hyperls beats hyper (Figure 3).",
       [](const Arc& arc) { return arc.is_long() && arc.points <= 20; },
       {{"hyperls", "hyper"}}},
      {"On a short arc of many points geometric beats every algebraic fit (Figure 2a).",
       short_with_many,
       {{"geometric", "hyper"}, {"geometric", "hyperls"}, {"geometric", "taubin"}}},
      {"On a short arc of 20 points taubin and hyper do alike (Figure 3a).",
       short_with_few,
       {{"taubin", "hyper"}},
       0.995,
       1.005},
      {"There both beat geometric, and hyperls is the least accurate (Figure 3a).",
       short_with_few,
       {{"taubin", "geometric"}, {"hyper", "geometric"}, {"geometric", "hyperls"}}}};
  std::vector claims{all_reach_kcr(arcs)};
  for (const RankingClaim& comparison : comparisons)
    claims.push_back(judge(comparison, arcs, plan));
  return claims;
}

}  // namespace locusfit::studies
