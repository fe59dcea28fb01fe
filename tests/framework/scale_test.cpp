// Many sets, points in chunks, and streams.
#include <thread>

#include <unistd.h>

#include "shapes.hpp"

namespace locusfit {
namespace {

PointView part(const PointView& points, std::size_t first, std::size_t last) {
  return {points.address(first, 0), last - first, points.dimension()};
}

TEST(Many, EachIsItsOwnFitAndABadSetStopsNoOther) {
  std::vector<Points<2>> sets(3000);
  for (unsigned i = 0; i < sets.size(); ++i)
    sets[i] = noisy(arc<Circle>({0, 0, 1.0 + i}, i % 50, 200), 0.01, i);
  sets[7][2][0] = missing;
  const auto fits = fit_many<Circle>(sets);
  ASSERT_EQ(fits.size(), sets.size());
  EXPECT_EQ(fits[2].status, Status::too_few_points);
  EXPECT_EQ(fits[7].status, Status::invalid_input);
  EXPECT_THAT(fits[7].message, testing::HasSubstr("point 2"));
  for (std::size_t i = 8; i < sets.size(); ++i) {
    if (sets[i].size() < 3) continue;
    EXPECT_EQ(fits[i].parameters.radius, fit<Circle>(sets[i]).parameters.radius);
  }

  const auto quick = estimate_many<Circle>(sets, Taubin{});
  EXPECT_EQ(quick[7].status, Status::invalid_input);
  EXPECT_EQ(quick[99].parameters.radius, estimate<Circle>(sets[99], Taubin{}).parameters.radius);

  std::size_t reported = 0;
  const auto reports =
      builtin_registry().fitter("circle", {}).fit_many(point_sets(sets), [&](std::size_t done) {
        reported = done;
      });
  EXPECT_EQ(reported, sets.size());
  EXPECT_EQ(reports[7].parameters.at(2).name, "radius");
  EXPECT_EQ(reports[99].parameters.at(2).value, fits[99].parameters.radius);
}

Ask in_chunks(const PointView& points, const std::vector<std::size_t>& ends,
              std::span<const double> weights = {}) {
  return [=](const std::string& request) {
    std::vector<std::string> answers;
    for (std::size_t i = 0; i + 1 < ends.size(); ++i) {
      const auto own = weights.empty() ? weights : weights.subspan(ends[i], ends[i + 1] - ends[i]);
      answers.push_back(answer(request, i, part(points, ends[i], ends[i + 1]), {.weights = own}));
    }
    return answers;
  };
}

void expect_same(const Report& got, const Report& wanted, double tolerance, double error_share) {
  ASSERT_EQ(got.status, wanted.status) << got.message;
  EXPECT_EQ(got.n, wanted.n);
  EXPECT_EQ(got.dof, wanted.dof);
  EXPECT_NEAR(got.sigma, wanted.sigma, error_share * wanted.sigma);
  for (std::size_t i = 0; i < wanted.parameters.size(); ++i) {
    const NamedValue& parameter = wanted.parameters[i];
    EXPECT_NEAR(got.parameters[i].value, parameter.value, tolerance) << parameter.name;
    EXPECT_NEAR(got.parameters[i].std_error, parameter.std_error,
                error_share * parameter.std_error + 1e-12);
  }
}

TEST(Chunks, GiveTheFitOfAllThePoints) {
  const auto registry = builtin_registry();
  const auto flat = Clutter<2>().on(on_ellipse, 3000, 0.01);
  const auto round = Clutter<3>().on(on_cylinder, 3000, 0.01);
  std::vector<double> weights(3000);
  for (std::size_t i = 0; i < weights.size(); ++i) weights[i] = static_cast<double>(i % 4);
  for (const auto& [model, points] :
       {std::pair("ellipse", PointView(flat)), {"conic", flat}, {"cylinder", round}}) {
    for (const auto& estimator : registry.estimators_for(model)) {
      SCOPED_TRACE(model + (" " + estimator));
      const auto fitter = registry.fitter(model, {.estimator = estimator});
      for (const auto given : {std::span<const double>(), std::span<const double>(weights)}) {
        const Report whole = fitter.fit(points, {.weights = given});
        const Report chunked =
            fitter.fit_chunks(in_chunks(points, {0, 1, 1, 1203, 3000}, given), {});
        expect_same(chunked, whole, 1e-9, 1e-6);
        EXPECT_NEAR(chunked.max_residual, whole.max_residual, 1e-9);
      }
    }
  }
}

TEST(Chunks, NameABadPointAmongAllAndRefuseARobustFit) {
  const auto registry = builtin_registry();
  auto points = arc<Circle>({0, 0, 1}, 100, 360);
  const auto ask = in_chunks(points, {0, 50, 100});
  EXPECT_THAT([&] { registry.fitter("circle", {.robust = Consensus{}}).fit_chunks(ask, {}); },
              refuses_with("memory"));
  points[60][0] = infinity;
  EXPECT_THAT([&] { registry.fitter("circle", {}).fit_chunks(ask, {}); }, refuses_with("point 60"));
}

TEST(Accumulator, GivesTheFitOfAllThePointsInAnyOrderFarFromTheOrigin) {
  const auto registry = builtin_registry();
  const auto points = noisy(arc<Ellipse>({1e7, -2e7, 5, 3, 0.4}, 30'000, 250), 0.02);
  std::vector<double> weights(points.size());
  for (std::size_t i = 0; i < weights.size(); ++i) weights[i] = static_cast<double>((i + 1) % 3);
  for (const auto given : {std::span<const double>(), std::span<const double>(weights)}) {
    const auto add = [&](NamedAccumulator& to, std::size_t first, std::size_t count) {
      to.add(part(points, first, first + count),
             given.empty() ? given : given.subspan(first, count));
    };
    auto forward = registry.accumulator("ellipse"), backward = forward, rest = forward;
    for (std::size_t i = 0; i < 1000; ++i) add(forward, i, 1);
    add(forward, 1000, 29'000);
    for (std::size_t i = 30; i-- > 0;) add(i % 2 == 0 ? backward : rest, 1000 * i, 1000);
    backward.merge(rest);
    rest.restore(backward.state());
    for (const char* estimator : {"hyper", "taubin", "direct", "unit-norm"}) {
      SCOPED_TRACE(estimator);
      expect_same(forward.fit(estimator),
                  registry.fit("ellipse", estimator, points, {.weights = given}), 2e-8, 0.1);
      expect_same(rest.fit(estimator), forward.fit(estimator), 2e-8, 1e-6);
    }
  }
}

TEST(Accumulator, WarnsOfTheBiasThatManyPointsKeep) {
  Accumulator<Circle> stream;
  stream.add(noisy(arc<Circle>({0, 0, 1}, 200'000, 90), 0.02));
  EXPECT_THAT(stream.fit(Kasa{}).warnings, testing::Contains(testing::HasSubstr("bias")));
  EXPECT_THAT(stream.fit().warnings, testing::IsEmpty());
}

TEST(Accumulator, RefusesWhatItCannotDoAndLosesNothing) {
  const auto registry = builtin_registry();
  EXPECT_THAT([&] { registry.accumulator("cylinder"); }, refuses_with("no algebraic fit"));
  auto stream = registry.accumulator("circle");
  EXPECT_EQ(stream.fit().status, Status::too_few_points);
  stream.add(Points<2>(5, {1, 2}));
  EXPECT_EQ(stream.fit().status, Status::degenerate);
  EXPECT_THAT([&] { stream.add(Points<2>{{0, 0}, {missing, 0}}); }, refuses_with("point 1"));
  EXPECT_EQ(stream.size(), 5);
  EXPECT_THAT([&] { stream.fit("hyperls"); }, refuses_with("one-pass"));
  EXPECT_THAT([&] { stream.merge(registry.accumulator("sphere")); }, refuses_with("sphere"));
  EXPECT_THAT([&] { stream.restore(stream.state().substr(0, 60)); }, refuses_with("cut short"));
}

TEST(Interruptible, StopsALongFit) {
  const std::array<double, 2> one{1, 2};
  const auto stop = [] { throw std::runtime_error("stopped"); };
  const Interruptible interruptible(stop);
  const PointView endless(one.data(), std::size_t{1} << 50, 2, 0, 1);
  EXPECT_THROW(fit<Circle>(endless), std::runtime_error);
}

/// Another caller, which fits for as long as this lives.
std::jthread busy_caller(const Points<2>& points) {
  return std::jthread([&](const std::stop_token& token) {
    while (!token.stop_requested()) EXPECT_NO_THROW(fit<Circle>(points));
  });
}

TEST(Interruptible, StopsOnlyItsOwnThreadsWork) {
  const auto points = noisy(arc<Circle>({0, 0, 1}, 500'000, 200), 0.01);
  const auto other = busy_caller(points);
  for (int round = 0; round < 10; ++round) {
    const auto stop = [] { throw std::runtime_error("stopped"); };
    const Interruptible interruptible(stop);
    EXPECT_THROW(while (true) fit<Circle>(points), std::runtime_error);
  }
}

TEST(Fork, AChildFitsThoughAnotherThreadWasFitting) {
  const auto points = noisy(arc<Circle>({0, 0, 1}, 500'000, 200), 0.01);
  const auto other = busy_caller(points);
  const double radius = fit<Circle>(points).parameters.radius;
  const auto fit_again = [&] {
    alarm(20);
    _exit(fit<Circle>(points).parameters.radius == radius ? 0 : 1);
  };
  EXPECT_EXIT(fit_again(), testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace locusfit
