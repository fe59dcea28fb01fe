// A fit whose model and options were chosen by name. Registry::fitter() checks them once.
#pragma once

#include <functional>

#include <locusfit/framework/chunks.hpp>
#include <locusfit/framework/known.hpp>
#include <locusfit/framework/many.hpp>
#include <locusfit/framework/result.hpp>
#include <locusfit/framework/task.hpp>

namespace locusfit {

struct FitOptions {
  std::string estimator = "adjusted";  ///< `name` or `name:key=value[,key=value]…`.
  std::optional<Consensus> robust{};
  Known known{};
};

/// May be called from several threads at once.
struct Fitter {
  std::function<Report(const PointView&, const Noise&)> fit;
  /// Only the status, message, parameters and frame are set.
  std::function<Report(const PointView&, const Noise&)> estimate;
  /// Points that are held elsewhere, with their σ if it is known. A robust fit throws.
  std::function<Report(const Ask&, std::optional<double> sigma)> fit_chunks;
  /// A set that fit() would refuse gets the status `invalid_input`, and the rest go on.
  std::function<std::vector<Report>(std::span<const PointSet>, const Progress&)> fit_many;
};

struct ModelInfo;

/// For the registry: every way to call a model's estimator with these options.
Fitter make_fitter(const ModelInfo& model, const FitOptions& options,
                   std::function<Report(const Task&)> fit);

}  // namespace locusfit
