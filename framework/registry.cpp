#include <algorithm>
#include <memory>

#include <locusfit/framework/refuse.hpp>
#include <locusfit/framework/registry.hpp>

namespace locusfit {
namespace {

template <class Info>
const Info& find_named(const std::vector<Info>& infos, std::string_view name, const char* what) {
  const auto found = std::ranges::find(infos, name, &Info::name);
  if (found != infos.end()) return *found;
  refuse("there is no {} '{}'; choose from {}", what, name, listed(infos, &Info::name));
}

template <class Info>
void add_named(std::vector<Info>& infos, Info info, const char* what) {
  if (std::ranges::contains(infos, info.name, &Info::name)) {
    refuse("the {} name '{}' is already in use", what, info.name);
  }
  infos.push_back(std::move(info));
}

/// Reads `key=value[,key=value]…`.
Settings parse_settings(const MethodInfo& method, std::string_view text) {
  using Setting = Settings::value_type;
  Settings settings;
  while (!text.empty()) {
    const std::string_view item = text.substr(0, text.find(','));
    text.remove_prefix(std::min(item.size() + 1, text.size()));
    const std::string_view key = item.substr(0, item.find('='));
    if (!std::ranges::contains(method.defaults, key, &Setting::first)) {
      refuse("'{}' has no option '{}'; it has {}", method.name, key,
             listed(method.defaults, &Setting::first));
    }
    if (key == item)
      refuse("the option '{0}' needs a value, as in {1}:{0}=VALUE", key, method.name);
    if (std::ranges::contains(settings, key, &Setting::first))
      refuse("the option '{}' is given twice", key);
    settings.emplace_back(key, item.substr(key.size() + 1));
  }
  if (method.check != nullptr) method.check(settings);
  return settings;
}

std::vector<std::string> names_for(std::string_view model, const std::vector<MethodInfo>& methods,
                                   const auto& functions) {
  std::vector<std::string> names;
  for (const MethodInfo& method : methods) {
    if (functions.contains({std::string(model), method.name})) names.push_back(method.name);
  }
  return names;
}

const MethodInfo& method_in(std::string_view text, const std::vector<MethodInfo>& methods,
                            const char* what) {
  return find_named(methods, text.substr(0, text.find(':')), what);
}

/// The function and the settings that `name[:options]` stands for.
auto choose(const ModelInfo& model, std::string_view text, const std::vector<MethodInfo>& methods,
            const auto& functions, const char* what) {
  const MethodInfo& method = method_in(text, methods, what);
  const auto found = functions.find({model.name, method.name});
  if (found == functions.end()) {
    refuse("the {} '{}' does not apply to the {}; choose from {}", what, method.name, model.name,
           listed(names_for(model.name, methods, functions), std::identity{}));
  }
  text.remove_prefix(std::min(method.name.size() + 1, text.size()));
  return std::pair(found->second, parse_settings(method, text));
}

std::span<const double> counted(std::span<const double> parameters, const ModelInfo& model) {
  if (parameters.size() == model.parameters.size()) return parameters;
  refuse("the {} has {} parameters, not {}", model.name, model.parameters.size(),
         parameters.size());
}

}  // namespace

const ModelInfo& Registry::model(std::string_view name) const {
  return find_named(models_, name, "model");
}

std::vector<std::string> Registry::estimators_for(std::string_view name) const {
  return names_for(model(name).name, estimators_, fits_);
}

std::vector<std::string> Registry::projection_methods_for(std::string_view name) const {
  return names_for(model(name).name, projection_methods_, projections_);
}

void Registry::check(std::string_view name, std::string_view estimator) const {
  choose(model(name), estimator, estimators_, fits_, "estimator");
}

Report Registry::fit(std::string_view name, std::string_view estimator, const PointView& points,
                     const Noise& noise) const {
  const ModelInfo& info = model(name);
  const auto [functions, settings] = choose(info, estimator, estimators_, fits_, "estimator");
  return functions.fit(settings, {checked_data(points, noise, info.dimension), noise.sigma});
}

Fitter Registry::fitter(std::string_view name, const FitOptions& options) const {
  const ModelInfo& info = model(name);
  const auto chosen = choose(info, options.estimator, estimators_, fits_, "estimator");
  const MethodInfo& estimator = method_in(options.estimator, estimators_, "estimator");
  if (!options.known.empty() && !estimator.honours_known) refuse_known(estimator.name);
  return make_fitter(info, options,
                     [chosen](const Task& task) { return chosen.first.fit(chosen.second, task); });
}

NamedAccumulator Registry::accumulator(std::string_view name) const {
  const ModelInfo& info = model(name);
  if (!info.embedder) refuse("the {} has no algebraic fit, so it can't be accumulated", name);
  const auto registry = std::make_shared<Registry>();
  registry->add(info);
  for (const MethodInfo& method : estimators_) {
    const auto found = fits_.find({info.name, method.name});
    if (found == fits_.end() || !method.one_pass) continue;
    registry->add_estimator(method);
    registry->fits_.insert(*found);
  }
  return {info.name, *info.embedder, [registry](std::string_view estimator, const Task& task) {
            const auto [functions, settings] =
                choose(registry->models_[0], estimator, registry->estimators_, registry->fits_,
                       "one-pass estimator");
            return functions.fit(settings, task);
          }};
}

Trial Registry::trial(std::string_view name, Guess estimator) const {
  return [score = model(name).score, estimator = std::move(estimator)](
             const Design& design, const PointView& points, double* errors, double* std_errors) {
    const Status status = estimator(points, {errors, design.truth.size()});
    if (has_parameters(status)) score(design, {}, errors);
    std::fill_n(std_errors, design.truth.size(), missing);
    return status;
  };
}

Trial Registry::trial(std::string_view name, std::string_view estimator) const {
  const auto [functions, settings] =
      choose(model(name), estimator, estimators_, fits_, "estimator");
  return functions.trial(settings);
}

std::vector<double> Registry::trace(std::string_view name, std::span<const double> parameters,
                                    std::size_t count, double degrees) const {
  const ModelInfo& info = model(name);
  if (info.trace == nullptr)
    refuse("the {} has no arc to trace; give points near it instead", name);
  return info.trace(counted(parameters, info), count, degrees);
}

Design Registry::design(std::string_view name, std::span<const double> parameters,
                        const std::optional<Frame>& frame, const PointView& near) const {
  const ModelInfo& info = model(name);
  return info.design(counted(parameters, info), frame, near);
}

Projections Registry::project(std::string_view name, std::string_view method,
                              std::span<const double> parameters, const std::optional<Frame>& frame,
                              const PointView& points, const Noise& noise) const {
  const ModelInfo& info = model(name);
  const auto [function, settings] =
      choose(info, method, projection_methods_, projections_, "projection method");
  return function(settings, counted(parameters, info), frame, points, noise);
}

void Registry::add(ModelInfo model) { add_named(models_, std::move(model), "model"); }

void Registry::add_estimator(MethodInfo estimator) {
  add_named(estimators_, std::move(estimator), "estimator");
}

void Registry::add_projection_method(MethodInfo method) {
  add_named(projection_methods_, std::move(method), "projection method");
}

void Registry::add(std::string_view model, std::string_view estimator, FitFunctions functions) {
  fits_[{std::string(model), std::string(estimator)}] = functions;
}

void Registry::add(std::string_view model, std::string_view method, ProjectFunction project) {
  projections_[{std::string(model), std::string(method)}] = project;
}

}  // namespace locusfit
