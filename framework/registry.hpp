#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <locusfit/framework/accumulator.hpp>
#include <locusfit/framework/fitter.hpp>
#include <locusfit/framework/result.hpp>
#include <locusfit/framework/simulation/design.hpp>

namespace locusfit {

/// An estimator's or a projection method's options as text, by name.
using Settings = std::vector<std::pair<std::string, std::string>>;

struct ModelInfo {
  std::string name, description;
  int dimension = 0;
  std::vector<std::string> parameters;
  bool needs_frame = false;  ///< Its parameters mean nothing without the fit's frame.
  /// The unit shape at the origin, as far as the kinds say; NaN for any other parameter.
  std::vector<double> defaults{};

  Design (*design)(std::span<const double>, const std::optional<Frame>&,
                   const PointView&) = nullptr;
  /// Null if the model can't be traced.
  std::vector<double> (*trace)(std::span<const double>, std::size_t, double) = nullptr;
  void (*score)(const Design&, const std::optional<Frame>&, double*) = nullptr;
  Priors (*priors)(const Known&) = nullptr;
  std::optional<Embedder> embedder{};
};

/// An estimator or a projection method.
struct MethodInfo {
  std::string name, description;
  Settings defaults;
  void (*check)(const Settings&) = nullptr;  ///< Throws for a value of the wrong type.
  bool honours_known = false, one_pass = false;
};

/// Models, estimators and projection methods by name, for callers that choose at run time.
/// A method is written `name` or `name:key=value[,key=value]…`. Unknown names, bad options and
/// pairs that don't go together throw std::invalid_argument, with the valid choices.
class Registry {
 public:
  struct FitFunctions {
    Report (*fit)(const Settings&, const Task&);
    Trial (*trial)(const Settings&);
  };
  using ProjectFunction = Projections (*)(const Settings&, std::span<const double> parameters,
                                          const std::optional<Frame>&, const PointView&,
                                          const Noise&);

  const std::vector<ModelInfo>& models() const { return models_; }
  const std::vector<MethodInfo>& estimators() const { return estimators_; }
  const std::vector<MethodInfo>& projection_methods() const { return projection_methods_; }
  const ModelInfo& model(std::string_view name) const;
  std::vector<std::string> estimators_for(std::string_view model) const;
  std::vector<std::string> projection_methods_for(std::string_view model) const;

  /// Throws what fit() would for these names, so that a caller can refuse before reading points.
  void check(std::string_view model, std::string_view estimator) const;

  Report fit(std::string_view model, std::string_view estimator, const PointView& points,
             const Noise& noise = {}) const;

  /// Checks the options once, for any number of fits. The fitter doesn't need the registry to live.
  Fitter fitter(std::string_view model, const FitOptions& options) const;
  /// For a model with an embedding. It doesn't need the registry to live either.
  NamedAccumulator accumulator(std::string_view model) const;

  /// The parameters are in the model's order; `frame` is the fit's, if it has one.
  Projections project(std::string_view model, std::string_view method,
                      std::span<const double> parameters, const std::optional<Frame>& frame,
                      const PointView& points, const Noise& noise = {}) const;

  /// For simulations: as locusfit::trace(), design_of() and trial_of().
  std::vector<double> trace(std::string_view model, std::span<const double> parameters,
                            std::size_t count, double degrees) const;
  Design design(std::string_view model, std::span<const double> parameters,
                const std::optional<Frame>& frame, const PointView& near) const;
  Trial trial(std::string_view model, std::string_view estimator) const;
  /// For an estimator that is a function. It writes the parameters, any coefficients in the data's
  /// own coordinates, and has no error bars.
  using Guess = std::function<Status(const PointView&, std::span<double> parameters)>;
  Trial trial(std::string_view model, Guess estimator) const;

  /// Adds what a library built by locusfit_add_plugin() holds. Throws std::invalid_argument if it
  /// can't be loaded, was built for another version, or takes a name that is in use.
  void load_plugin(const std::string& path);

  void add(ModelInfo model);
  void add_estimator(MethodInfo estimator);
  void add_projection_method(MethodInfo method);
  void add(std::string_view model, std::string_view estimator, FitFunctions functions);
  void add(std::string_view model, std::string_view method, ProjectFunction project);

 private:
  using Pair = std::pair<std::string, std::string>;

  std::vector<ModelInfo> models_;
  std::vector<MethodInfo> estimators_, projection_methods_;
  std::map<Pair, FitFunctions> fits_;
  std::map<Pair, ProjectFunction> projections_;
};

/// A new registry of everything that is built in.
Registry builtin_registry();

std::string_view version();

}  // namespace locusfit
