#include <nlohmann/json.hpp>

#include "output/fit_json.hpp"
#include "output/simulation.hpp"

namespace locusfit::cli {
namespace {

using Json = nlohmann::ordered_json;

std::string line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json tally_json(const std::string& estimator, double sigma, const Tally& tally,
                const Design& design) {
  const auto by_name = [&](const auto& value_of) {
    Json object = Json::object();
    for (std::size_t i = 0; i < design.names.size(); ++i) object[design.names[i]] = value_of(i);
    return object;
  };
  const auto scores = [&](double Score::* figure) {
    return by_name([&](std::size_t i) { return tally.score(i).*figure; });
  };
  Json statuses = Json::object();
  for (std::size_t i = 0; i < status_count; ++i) {
    if (tally.statuses[i] > 0) statuses[std::string(to_string(Status(i)))] = tally.statuses[i];
  }
  return {{"estimator", estimator},
          {"sigma", sigma},
          {"trials", tally.trials},
          {"failed", tally.failed()},
          {"statuses", statuses},
          {"bias", scores(&Score::bias)},
          {"rmse", scores(&Score::rmse)},
          {"rmse_error", scores(&Score::rmse_error)},
          {"kcr", by_name([&](std::size_t i) { return sigma * design.kcr[i]; })},
          {"coverage", scores(&Score::coverage)},
          {"seconds", tally.seconds / static_cast<double>(tally.trials)},
          {"bias_error", scores(&Score::bias_error)},
          {"variance", scores(&Score::variance)},
          {"true", by_name([&](std::size_t i) { return design.truth[i]; })}};
}

}  // namespace

std::string to_json(const Level<Tally>& level) {
  std::string lines;
  for (std::size_t e = 0; e < level.names.size(); ++e) {
    lines += line(tally_json(level.names[e], level.sigma, level.results[e], level.design));
  }
  return lines;
}

std::string to_json(const Level<Defect>& level) {
  std::string lines;
  for (std::size_t m = 0; m < level.names.size(); ++m) {
    const Defect& defect = level.results[m];
    lines += line({{"method", level.names[m]},
                   {"sigma", level.sigma},
                   {"points", defect.points},
                   {"failed", defect.failed},
                   {"mean", defect.mean},
                   {"median", defect.median},
                   {"largest", defect.largest}});
  }
  return lines;
}

std::string to_json(const Comparison& comparison, int dimension) {
  const Report& standard = comparison.entries.front().fit;
  Json fits = Json::array(), simulation = Json::array();
  for (const auto& [fit, tally, relative_rmse] : comparison.entries) {
    fits.push_back(Json::parse(to_json(fit, dimension)));
    if (!comparison.design) continue;
    simulation.push_back(tally_json(fit.estimator, standard.sigma, tally, *comparison.design));
    simulation.back()["relative_rmse"] = relative_rmse;
  }
  return line({{"model", standard.model},
               {"fits", fits},
               {"simulation", simulation},
               {"best", comparison.design ? Json(comparison.best) : Json()},
               {"matters", comparison.matters},
               {"conclusion", comparison.conclusion}});
}

}  // namespace locusfit::cli
