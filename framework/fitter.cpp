#include <memory>

#include <locusfit/framework/registry.hpp>

namespace locusfit {
namespace {

struct Prepared {
  int dimension;
  std::optional<Consensus> consensus;
  std::optional<Priors> priors;
  std::function<Report(const Task&)> fit;
  Report blank;

  Report operator()(const PointData& data, std::optional<double> sigma, bool bare = false) const {
    return fit({data, sigma, consensus ? &*consensus : nullptr, priors ? &*priors : nullptr, bare});
  }
  Report operator()(const PointSet& set, bool bare = false) const {
    return (*this)(checked_data(set.points, set.noise, dimension), set.noise.sigma, bare);
  }
};

}  // namespace

Fitter make_fitter(const ModelInfo& model, const FitOptions& options,
                   std::function<Report(const Task&)> fit) {
  if (options.robust) options.robust->check();
  // A fit of no points has every name and no value.
  Report blank = fit({{PointView(nullptr, 0, model.dimension)}});
  const auto prepared = std::make_shared<Prepared>(
      Prepared{model.dimension, options.robust, {}, std::move(fit), std::move(blank)});
  if (!options.known.empty()) prepared->priors = model.priors(options.known);
  return {.fit = [prepared](const PointView& points,
                            const Noise& noise) { return (*prepared)({points, noise}); },
          .estimate = [prepared](const PointView& points,
                                 const Noise& noise) { return (*prepared)({points, noise}, true); },
          .fit_chunks =
              [prepared](const Ask& ask, std::optional<double> sigma) {
                check_sigma(sigma);
                const Chunks chunks(ask, prepared->dimension);
                return (*prepared)(chunks.data(), sigma);
              },
          .fit_many =
              [prepared](std::span<const PointSet> sets, const Progress& progress) {
                return fit_each(sets, *prepared, prepared->blank, progress);
              }};
}

}  // namespace locusfit
