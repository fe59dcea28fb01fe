#pragma once

#include <Eigen/Core>

#include <locusfit/framework/parameters.hpp>
#include <locusfit/framework/result.hpp>

namespace locusfit {

/// The model works out further values from its parameters, as a reflected struct.
template <class M>
concept Derives = requires(Parameters<M> parameters) { M::derived(parameters); };

struct NothingDerived {};

template <class M>
struct DerivedOf : std::type_identity<NothingDerived> {};
template <Derives M>
struct DerivedOf<M> : std::type_identity<decltype(M::derived(Parameters<M>{}))> {};

/// Unaligned, so that its layout doesn't depend on the caller's compiler flags.
template <Model M>
using Covariance = Eigen::Matrix<double, parameter_count<M>, parameter_count<M>, Eigen::DontAlign>;

template <class Struct>
Struct all_missing() {
  Struct object;
  if constexpr (is_vec<Struct>) object.fill(missing);
  for_each_member(object, [](const char*, double& value) { value = missing; });
  return object;
}

template <Model M>
struct Estimate {
  Status status = Status::ok;
  std::string message{};
  Parameters<M> parameters = all_missing<Parameters<M>>();
  std::optional<Frame> frame{};  ///< Where the parameters are stated in a frame of their own.
};

template <Model M>
struct Fit : Summary {
  using Derived = typename DerivedOf<M>::type;

  Parameters<M> parameters = all_missing<Parameters<M>>();
  /// Infinite for a parameter that does not affect the shape.
  Parameters<M> std_errors = all_missing<Parameters<M>>();
  Covariance<M> covariance = Covariance<M>::Constant(missing);
  Derived derived = all_missing<Derived>(), derived_std_errors = all_missing<Derived>();
};

template <Model M>
Report to_report(Fit<M>&& fit, std::string_view estimator) {
  const auto named = [](const auto& keys, const auto& values, const auto& errors) {
    std::vector<NamedValue> result;
    result.reserve(keys.size());
    for (std::size_t i = 0; i < keys.size(); ++i) result.push_back({keys[i], values[i], errors[i]});
    return result;
  };
  static const auto names = parameter_names<M>();
  Report report{std::move(static_cast<Summary&>(fit)),
                std::string(M::name),
                std::string(estimator),
                {},
                {},
                {}};
  report.parameters = named(names, to_vec(fit.parameters), to_vec(fit.std_errors));
  report.covariance.assign(fit.covariance.data(), fit.covariance.data() + fit.covariance.size());
  if constexpr (Derives<M>) {
    static const auto derived_names = member_names<typename Fit<M>::Derived>();
    report.derived = named(derived_names, to_vec(fit.derived), to_vec(fit.derived_std_errors));
  }
  return report;
}

}  // namespace locusfit
