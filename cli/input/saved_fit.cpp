#include "input/saved_fit.hpp"

#include <algorithm>
#include <functional>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace locusfit::cli {
namespace {

using Json = nlohmann::json;

/// Null where there is no such key, whatever kind of value `object` is.
const Json& at(const Json& object, std::string_view key) {
  static const Json null;
  return object.contains(key) ? object[key] : null;
}

Json parse(InputFile& source) {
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

SavedFit read_fit(InputFile& source, const ModelInfo& model) {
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
