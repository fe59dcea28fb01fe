// Models, estimators and projection methods of a user's own, with and without a registry.
#include <locusfit/conformance/model_laws.hpp>
#include <locusfit/framework/cost_function.hpp>
#include <locusfit/framework/enrol.hpp>

#include "clutter.hpp"
#include "shapes.hpp"

/// Calls every function that the docs allow, on points and on parameters, from outside locusfit.
struct EveryFunction {
  static constexpr std::string_view name = "every-function";
  static constexpr int dimension = 2;
  template <class T>
  struct Parameters {
    BOOST_HANA_DEFINE_STRUCT(Parameters, (T, p), (T, q));
  };
  static constexpr std::array kinds{locusfit::Kind::number, locusfit::Kind::number};
  static auto equation(const auto& x, const auto& w) {
    using locusfit::select;
    const auto u = 0.3 * w.p * x[0];
    return x[1] +
           0.1 * (sin(u) + cos(u) * tan(w.q) + tan(u) + tanh(u) + atan(u) + atan2(u, w.q) +
                  sinh(u) - cosh(u) + exp(u) + log(2.0 + u) + hypot(u, w.q) + sqrt(abs(u - 2.0)) +
                  pow(u - 1.0, 3.0) + pow(w.q, u) + select(u < 0.0, u * u * u * u, 0.0));
  }
  static Parameters<double> guess(locusfit::SamplePoints<2> /*points*/) { return {1, 1}; }
  static Parameters<double> example() { return {0.9, 0.8}; }
};

namespace locusfit {
namespace {

TEST(Extension, EveryFunctionIsDifferentiated) {
  conformance::expect_true_derivatives<EveryFunction>();
  conformance::expect_nearest_feet<EveryFunction>(conformance::Errors::alike);
  const auto shape = EveryFunction::example();
  for (const auto& x : conformance::Scene<EveryFunction>().points)
    EXPECT_NEAR(EveryFunction::equation(x, shape), 0, 1e-12);
}

TEST(Extension, TheOriginHasAnAngleInLanesToo) {
  using Batch = xsimd::batch<double>;
  const autodiff::Dual<Batch, 1> zero(Batch(0.0));
  EXPECT_TRUE(all(atan2(zero, zero).value == 0.0));
}

/// y = cy + height·exp(rate·x), which can't follow a shift along x.
template <Kind rate_kind>
struct Decay {
  static constexpr std::string_view name = "decay";
  static constexpr int dimension = 2;
  template <class T>
  struct Parameters {
    BOOST_HANA_DEFINE_STRUCT(Parameters, (T, cy), (T, height), (T, rate));
  };
  static constexpr std::array kinds{Kind::position_y, Kind::displacement, rate_kind};
  static auto equation(const auto& x, const auto& p) {
    return p.cy + p.height * exp(p.rate * x[0]) - x[1];
  }
  static Parameters<double> guess(SamplePoints<2> /*points*/) { return {-1, 3, -1}; }
};

TEST(Extension, AModelIsFittedInAsMuchOfAFrameAsItCanFollow) {
  Points<2> points;
  for (int i = 0; i < 30; ++i) points.push_back({10.0 * i, 500 + 200 * exp(-0.1 * i)});
  const auto found = fit<Decay<Kind::per_length>>(points, Sampson{});
  EXPECT_EQ(found.status, Status::ok);
  EXPECT_THAT(found.parameters,
              near_to(Parameters<Decay<Kind::per_length>>{500, 200, -0.01}, 1e-9));
}

TEST(Extension, KindsThatMisdescribeTheEquationAreRefused) {
  EXPECT_THAT(([] { check_kinds<Decay<Kind::number>>({-1, 3, -1}); }), refuses_with("kinds"));
}

/// About an upright axis, with a guess that is far from any small part of one.
struct Torus {
  static constexpr std::string_view name = "torus";
  static constexpr int dimension = 3;
  template <class T>
  struct Parameters {
    BOOST_HANA_DEFINE_STRUCT(Parameters, (T, cx), (T, cy), (T, cz), (T, ring), (T, tube));
  };
  using enum Kind;
  static constexpr std::array kinds{position_x, position_y, position_z, length, length};
  static auto equation(const auto& x, const auto& p) {
    return hypot(hypot(x[0] - p.cx, x[1] - p.cy) - p.ring, x[2] - p.cz) - p.tube;
  }
  static Parameters<double> guess(SamplePoints<3> /*points*/) { return {0, 0, 0, 1, 0.3}; }
};

/// The top of a quarter of a torus, and then points anywhere around it.
Points<3> elbow(Clutter<3>& clutter, std::size_t strays) {
  const auto place = [](double u, double v) {
    const auto [x, y] = on_arc(90)(u, 0);
    const auto [out, up] = on_arc(180)(v, 0);
    return std::array{30 + (5 + 1.5 * out) * x, (5 + 1.5 * out) * y, 1.5 * up};
  };
  auto points = clutter.on(place, 200, 0.02);
  for (const auto& [x, y, z] : clutter.even(strays))
    points.push_back({33 + x * 8 / 3, 3 + y * 8 / 3, 1 + z * 4 / 3});
  return points;
}

TEST(Extension, ARoughGuessStillLeadsToTheLowestMinimum) {
  Clutter<3> clutter;
  for (int trial = 0; trial < 4; ++trial) {
    const auto found = fit<Torus>(elbow(clutter, 0), Geometric{});
    EXPECT_EQ(found.status, Status::ok);
    EXPECT_NEAR(found.parameters.ring, 5, 0.1);
  }
}

TEST(Extension, ARobustFitStartsFromTheShapeThatItFound) {
  Clutter<3> clutter;
  for (int trial = 0; trial < 4; ++trial) {
    // Too few steps to get there from anywhere else.
    const auto found = fit<Torus>(elbow(clutter, 60), Robust{Geometric{.max_iterations = 5}});
    EXPECT_EQ(found.status, Status::ok);
    EXPECT_NEAR(found.parameters.ring, 5, 0.1);
    EXPECT_LT(found.rms, found.threshold / 2);
  }
}

struct Repeated {
  static constexpr std::string_view name = "repeated";
  BOOST_HANA_DEFINE_STRUCT(Repeated, (int, steps));

  template <Model M, class T, int D>
  Foot<T, D, equation_count<M>> operator()(const Projector<M>& shape, const Vec<T, D>& x,
                                           const auto& metric) const {
    auto foot = sampson_foot(shape, x, metric);
    for (int i = 1; i < steps; ++i) foot.point = sampson_foot(shape, foot.point, metric).point;
    return foot;
  }
};

TEST(Extension, AProjectionMethodJoinsARegistryWithItsOption) {
  Registry registry = builtin_registry();
  enrol_methods(registry, List<>{}, List<Repeated>{});
  enrol_pairs(registry, List<Circle>{}, List<Repeated>{});
  const auto x_after = [&](const std::string& method) {
    return registry.project("circle", method, std::vector{0.0, 0.0, 1.0}, {}, Points<2>{{2, 0}})
        .positions[0];
  };
  EXPECT_DOUBLE_EQ(x_after("repeated:steps=2"), 1.025);
  EXPECT_THAT([&] { x_after("repeated:steps=two"); }, refuses_with("whole number"));
  EXPECT_THAT([&] { x_after("repeated:laps=2"); }, refuses_with("it has steps"));
  EXPECT_THAT([&] { enrol_models(registry, List<Circle>{}); }, refuses_with("already in use"));
  EXPECT_THAT([&] { registry.check("ellipse", "kasa"); }, refuses_with("does not apply"));
}

template <Model M, int First>
void expect_true_jacobian(const std::array<double, M::dimension>& point) {
  constexpr int P = parameter_count<M>, E = equation_count<M>;
  const DistanceCost<M, First, P - First> cost(point, 4);
  Mat<double, E, First> first;
  Mat<double, E, P - First> second;
  const auto residuals_at = [&](const Values<M>& values, double** jacobians = nullptr) {
    Vec<double, E> residuals;
    EXPECT_TRUE(cost.Evaluate(std::array{values.data(), values.data() + First}.data(),
                              residuals.data(), jacobians));
    return residuals;
  };
  const auto values = to_vec(M::example());
  const auto residuals = residuals_at(values, std::array{first[0].data(), second[0].data()}.data());
  EXPECT_NEAR(norm(residuals), 2 * abs(project<M>(M::example(), std::vector{point}).distances[0]),
              1e-12);
  for (int i = 0; i < P; ++i) {
    const auto step = 1e-6 * identity<P>()[i];
    const auto slope = 5e5 * (residuals_at(values + step) - residuals_at(values - step));
    double wanted = 0, got = 0;  // The gradient of the cost: several residuals may turn together.
    for (int e = 0; e < E; ++e) {
      wanted += residuals[e] * slope[e];
      got += residuals[e] * join(first[e], second[e])[i];
    }
    EXPECT_NEAR(got, wanted, 1e-6) << M::name << ' ' << i;
  }
}

TEST(Extension, TheCostFunctionHasTrueDerivatives) {
  expect_true_jacobian<Ellipse, 2>({7, 1});
  expect_true_jacobian<Line, 2>({7, 1});
  expect_true_jacobian<Circle3d, 3>({7, 1, 2});
}

}  // namespace
}  // namespace locusfit
