#include "output/fit_json.hpp"

#include <nlohmann/json.hpp>

#include "input/saved_fit.hpp"

namespace locusfit::cli {
namespace {

// It keeps keys in order, writes NaN and infinity as null, and writes doubles that round-trip.
using Json = nlohmann::ordered_json;

Json by_name(const std::vector<NamedValue>& values, double NamedValue::*member) {
  Json object = Json::object();
  for (const NamedValue& named : values) object[named.name] = named.*member;
  return object;
}

Json covariance_rows(const Report& fit) {
  const std::size_t size = fit.parameters.size();
  Json rows = Json::array();
  for (std::size_t i = 0; i < size * size; ++i) {
    rows[i / size].push_back(i < fit.covariance.size() ? fit.covariance[i] : missing);
  }
  return rows;
}

}  // namespace

std::string to_json(const Report& fit, int dimension, const std::string& group) {
  Json json{{"model", fit.model},
            {"estimator", fit.estimator},
            {"status", to_string(fit.status)},
            {"message", fit.message},
            {"warnings", fit.warnings},
            {"n", fit.n},
            {"n_inliers", fit.n_inliers},
            {"dof", fit.dof},
            {"iterations", fit.iterations},
            {"sigma", fit.sigma},
            {"rms", fit.rms},
            {"parameters", by_name(fit.parameters, &NamedValue::value)},
            {"std_errors", by_name(fit.parameters, &NamedValue::std_error)},
            {"covariance", covariance_rows(fit)},
            {"derived", by_name(fit.derived, &NamedValue::value)},
            {"derived_std_errors", by_name(fit.derived, &NamedValue::std_error)},
            {"n_discounted", fit.n_discounted},
            {"chi_square", fit.chi_square},
            {"min_residual", fit.min_residual},
            {"max_residual", fit.max_residual},
            {"arc_degrees", fit.arc_degrees},
            {"threshold", fit.threshold},
            {"correlation", fit.correlation},
            {"widening", fit.widening},
            {"fixed", fit.fixed},
            {"at_bounds", fit.at_bounds}};
  if (fit.frame) {
    const double* const origin = fit.frame->origin.data();
    json["frame"] = {{"origin", std::vector(origin, origin + dimension)},
                     {"scale", fit.frame->scale}};
  }
  if (!fit.type.empty()) json["type"] = fit.type;
  if (!group.empty()) json["group"] = group;
  json["format_version"] = fit_format_version;
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace locusfit::cli
