#include "output/fit_json.hpp"

#include <nlohmann/json.hpp>

#include "input/saved_fit.hpp"
#include "output/plain_fields.hpp"

namespace locusfit::cli {
namespace {

// It keeps keys in order, writes NaN and infinity as null, and writes doubles that round-trip.
using Json = nlohmann::ordered_json;

Json by_name(const std::vector<NamedValue>& values, double NamedValue::* member) {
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

void add_estimates(Json& json, const Report& fit) {
  json["parameters"] = by_name(fit.parameters, &NamedValue::value);
  json["std_errors"] = by_name(fit.parameters, &NamedValue::std_error);
  json["covariance"] = covariance_rows(fit);
  json["derived"] = by_name(fit.derived, &NamedValue::value);
  json["derived_std_errors"] = by_name(fit.derived, &NamedValue::std_error);
}

}  // namespace

std::string to_json(const Report& fit, int dimension, const std::string& group) {
  Json json{{"model", fit.model},
            {"estimator", fit.estimator},
            {"status", to_string(fit.status)},
            {"message", fit.message},
            {"warnings", fit.warnings}};
  for_each_plain_field([&](const char* name, auto member) {
    json[name] = fit.*member;
    if (std::string_view(name) == "rms") add_estimates(json, fit);  // Their place in the format.
  });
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
