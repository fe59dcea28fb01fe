// For the files that locusfit_add_passes() builds once for each instruction set.
#pragma once

#include <locusfit/framework/estimator.hpp>
#include <locusfit/framework/passes/bias.hpp>
#include <locusfit/framework/passes/consensus.hpp>
#include <locusfit/framework/passes/kernel.hpp>
#include <locusfit/framework/passes/pattern.hpp>
#include <locusfit/framework/projection/project.hpp>

namespace locusfit {

template <Pass P, InstructionSet set>
Sums<P> compiled_kernel(const P& pass, const PointData& data, std::size_t first, std::size_t last) {
  return kernel<xsimd::batch<double>>(pass, data, first, last);
}

template <Model M>
auto framework_passes() {
  constexpr List<SpreadPass<M>, DistancePass<M>, BiasPass<M>, PatternPass<M>, CountPass<M>,
                 MeasurePass<M>>
      common;
  if constexpr (Embedded<M>) {
    return common + List<MomentPass<M>, NoiseMomentPass<M>, SandwichPass<M>>{};
  } else {
    return common;
  }
}

/// Those of an estimator, which lists its own as `Passes<M>`, or of a projection method.
template <Model M, class Method>
auto passes_of() {
  if constexpr (ProjectionMethodFor<Method, M>) {
    return List<ProjectionPass<M, Method>>{};
  } else if constexpr (EstimatorFor<Method, M> &&
                       requires { typename Method::template Passes<M>; }) {
    return typename Method::template Passes<M>{};
  } else {
    return List<>{};
  }
}

/// Instantiating this puts the kernels of a list of passes in the object file.
template <InstructionSet set, class... Passes>
void compile(List<Passes...>) {
  (keep(&compiled_kernel<Passes, set>), ...);
}

/// The passes of these estimators and projection methods, for these models.
template <InstructionSet set, class Models, class... Methods>
void compile_methods(Models models, List<Methods...>) {
  for_each_type(models, []<class M>() { (compile<set>(passes_of<M, Methods>()), ...); });
}

/// The same, and the framework's own.
template <InstructionSet set, class Models, class Methods>
void compile_models(Models models, Methods methods) {
  for_each_type(models, []<class M>() { compile<set>(framework_passes<M>()); });
  compile_methods<set>(models, methods);
}

}  // namespace locusfit
