#include "output/fit_json.hpp"

#include <algorithm>
#include <functional>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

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

/// Null where there is no such key, whatever kind of value `object` is.
const Json& at(const Json& object, const std::string& key) {
  static const Json null;
  return object.contains(key) ? object[key] : null;
}

Json parse(Source& source) {
  try {
    return Json::parse(source.stream());
  } catch (const Json::exception&) {
    throw InputError(source.name(),
                     "is not one JSON object, as `locusfit fit --json` writes for each fit");
  }
}

void check_version_and_model(const Json& fit, const ModelInfo& model, std::string_view file) {
  const Json& version = at(fit, "format_version");
  if (!version.is_number_unsigned() || version < 1 || !at(fit, "model").is_string()) {
    throw InputError(file, "is not a fit: it lacks a valid format_version or model");
  }
  if (version > fit_format_version) {
    throw InputError(file, fmt::format("has format version {}, but this locusfit reads up to {}; "
                                       "use a newer locusfit",
                                       version.dump(), fit_format_version));
  }
  if (const auto name = fit["model"].get<std::string>(); name != model.name) {
    throw InputError(
        file, fmt::format("is a fit of the model {}, not {}", excerpt(name), excerpt(model.name)));
  }
}

Frame read_frame(const Json& json, const ModelInfo& model, std::string_view file) {
  const Json& origin = at(json, "origin");
  const Json& scale = at(json, "scale");
  const bool has_origin = origin.is_array() && std::ssize(origin) == model.dimension &&
                          std::all_of(origin.begin(), origin.end(), std::mem_fn(&Json::is_number));
  if (!has_origin || !scale.is_number() || scale <= 0) {
    throw InputError(file, fmt::format("lacks the frame that its parameters are stated in: an "
                                       "origin of {} numbers and a positive scale",
                                       model.dimension));
  }
  Frame frame{.scale = scale.get<double>()};
  for (int axis = 0; axis < model.dimension; ++axis)
    frame.origin[axis] = origin[axis].get<double>();
  return frame;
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

SavedFit read_fit(Source& source, const ModelInfo& model) {
  const Json json = parse(source);
  check_version_and_model(json, model, source.name());

  SavedFit fit;
  fit.status = at(json, "status").is_string() ? json["status"].get<std::string>() : "ok";
  for (const std::string& name : model.parameters) {
    const Json& value = at(at(json, "parameters"), name);
    if (!value.is_number()) {
      throw InputError(source.name(), fmt::format("has no value for the parameter {} (its status "
                                                  "is {})",
                                                  name, excerpt(fit.status)));
    }
    fit.parameters.push_back(value.get<double>());
  }
  if (model.needs_frame) fit.frame = read_frame(at(json, "frame"), model, source.name());
  return fit;
}

}  // namespace locusfit::cli
