// The GoogleTest suite that the built-in models and estimators pass. One line enrols your own:
//
//   LOCUSFIT_CHECK_MODEL(Superellipse);   with every built-in estimator; it needs an example()
//   LOCUSFIT_CHECK_ESTIMATOR(Huber);      on every built-in model that it takes
#pragma once

#include <locusfit/conformance/field_laws.hpp>

namespace locusfit::conformance {

void for_all_errors(const auto& check) {
  for (const auto& [errors, name] : {std::pair(Errors::alike, "errors alike"),
                                     {Errors::weighted, "weights"},
                                     {Errors::correlated, "covariances"}}) {
    SCOPED_TRACE(name);
    check(errors);
  }
}

template <class M>
struct ModelLaws : testing::Test {};
TYPED_TEST_SUITE_P(ModelLaws);

TYPED_TEST_P(ModelLaws, Derivatives) { expect_true_derivatives<TypeParam>(); }
TYPED_TEST_P(ModelLaws, Embedding) { expect_one_equation<TypeParam>(); }
TYPED_TEST_P(ModelLaws, Projection) { for_all_errors(expect_nearest_feet<TypeParam>); }
TYPED_TEST_P(ModelLaws, Bias) {
  for_all_errors([](Errors errors) { expect_bias_removed(Scene<TypeParam>(errors, 0.002)); });
}
TYPED_TEST_P(ModelLaws, Covariance) { expect_covariance_of_reported_form<TypeParam>(); }
TYPED_TEST_P(ModelLaws, Outliers) { for_all_errors(expect_outliers_ignored<TypeParam>); }
TYPED_TEST_P(ModelLaws, KnownValues) { expect_known_values_honoured<TypeParam>(); }
REGISTER_TYPED_TEST_SUITE_P(ModelLaws, Derivatives, Embedding, Projection, Bias, Covariance,
                            Outliers, KnownValues);

template <Model M, EstimatorFor<M> E>
struct Pair {
  static Fit<M> fit(const PointView& points, const Noise& noise) {
    return locusfit::fit<M>(points, E{}, noise);
  }
  static std::string name() { return std::string(M::name) + "_" + std::string(E::name); }
};

template <Model M>
void check_exact_recovery(Fitter<M> fitter) {
  for_all_errors([&](Errors errors) { expect_exact_recovery<M>(fitter, errors); });
}

template <Model M>
void check_error_bars(Fitter<M> fitter) {
  for_all_errors(
      [&](Errors errors) { expect_honest_error_bars<M>(fitter, Scene<M>(errors, 0.002)); });
}

template <class ModelAndEstimator>
struct EstimatorLaws : testing::Test {};
TYPED_TEST_SUITE_P(EstimatorLaws);

TYPED_TEST_P(EstimatorLaws, ExactRecovery) { check_exact_recovery(TypeParam::fit); }
TYPED_TEST_P(EstimatorLaws, Equivariance) { expect_equivariance(TypeParam::fit); }
TYPED_TEST_P(EstimatorLaws, ErrorBars) { check_error_bars(TypeParam::fit); }
REGISTER_TYPED_TEST_SUITE_P(EstimatorLaws, ExactRecovery, Equivariance, ErrorBars);

template <class M, class E>
auto pair_if_any() {
  if constexpr (EstimatorFor<E, M>) {
    return List<Pair<M, E>>{};
  } else {
    return List<>{};
  }
}

template <class M, class... Estimators>
auto pairs_of_model(List<Estimators...>) {
  return (List<>{} + ... + pair_if_any<M, Estimators>());
}

template <class... Models, class Estimators>
auto pairs_of(List<Models...>, Estimators estimators) {
  return (List<>{} + ... + pairs_of_model<Models>(estimators));
}

template <class... T>
testing::Types<T...> as_test_types(List<T...>);

struct Names {
  template <class T>
  static std::string GetName(int /*index*/) {
    std::string name;
    if constexpr (Model<T>) {
      name = T::name;
    } else {
      name = T::name();
    }
    std::ranges::replace(name, '-', '_');
    return name;
  }
};

}  // namespace locusfit::conformance

/// Each of these stands outside any namespace. `Models` and `Estimators` name locusfit::Lists.
#define LOCUSFIT_CHECK_PAIRS(Prefix, Models, Estimators)                           \
  namespace locusfit::conformance {                                                \
  using Prefix##Pairs = decltype(as_test_types(pairs_of(Models(), Estimators()))); \
  INSTANTIATE_TYPED_TEST_SUITE_P(Prefix, EstimatorLaws, Prefix##Pairs, Names);     \
  }                                                                                \
  static_assert(true)

#define LOCUSFIT_CHECK_MODELS(Prefix, Models)                              \
  namespace locusfit::conformance {                                        \
  using Prefix##Types = decltype(as_test_types(Models()));                 \
  INSTANTIATE_TYPED_TEST_SUITE_P(Prefix, ModelLaws, Prefix##Types, Names); \
  }                                                                        \
  LOCUSFIT_CHECK_PAIRS(Prefix, Models, ::locusfit::BuiltinEstimators)

/// The type's name must be plain, so give a qualified or templated one an alias first.
#define LOCUSFIT_CHECK_MODEL(M) LOCUSFIT_CHECK_MODELS(M, ::locusfit::List<::M>)
#define LOCUSFIT_CHECK_ESTIMATOR(E) \
  LOCUSFIT_CHECK_PAIRS(E, ::locusfit::BuiltinModels, ::locusfit::List<::E>)
