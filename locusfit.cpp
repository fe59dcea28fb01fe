#include <locusfit/framework/enrol.hpp>
#include <locusfit/locusfit.hpp>

namespace locusfit {

Registry builtin_registry() {
  Registry registry;
  enrol_models(registry, BuiltinModels{});
  enrol_methods(registry, BuiltinEstimators{}, BuiltinProjections{});
  enrol_pairs(registry, BuiltinModels{}, BuiltinEstimators{} + BuiltinProjections{});
  return registry;
}

}  // namespace locusfit
