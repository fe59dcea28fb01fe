#include <atomic>
#include <thread>

#include <locusfit/conformance/scene.hpp>

#include "shapes.hpp"

namespace {

std::atomic<std::size_t> bytes_allocated = 0;

}  // namespace

[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  bytes_allocated += size;
  return std::malloc(size + 1);
}
[[gnu::noinline]] void* operator new(std::size_t size) {
  if (void* memory = operator new(size, std::nothrow)) return memory;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}

namespace locusfit {
namespace {

using conformance::Errors;

struct Passes : testing::Test {
  ~Passes() override {
    set_threads(0);
    set_instruction_set(instruction_sets().back());
  }
};

TEST_F(Passes, EveryInstructionSetGivesEveryFit) {
  const Registry registry = builtin_registry();
  for_each_type(BuiltinModels{}, [&]<class M>() {
    for (const Errors errors : {Errors::alike, Errors::weighted, Errors::correlated}) {
      conformance::Scene<M> scene(errors, 0.002);
      const auto points = scene.draw();
      for (const std::string& estimator : registry.estimators_for(M::name)) {
        std::optional<Report> first;
        for (const InstructionSet set : instruction_sets()) {
          SCOPED_TRACE(testing::Message() << M::name << ' ' << estimator << ' ' << to_string(set));
          set_instruction_set(set);
          const Report fit = registry.fit(M::name, estimator, points, scene.noise());
          ASSERT_EQ(fit.status, Status::ok);
          if (!first) first = fit;
          for (int i = 0; i < parameter_count<M>; ++i) {
            const NamedValue& wanted = first->parameters[i];
            ASSERT_NEAR(fit.parameters[i].value, wanted.value, 1e-6 * wanted.std_error);
            ASSERT_NEAR(fit.parameters[i].std_error, wanted.std_error, 1e-6 * wanted.std_error);
          }
        }
      }
    }
  });
}

TEST_F(Passes, NoPointIsLostAtTheEndOfABatch) {
  for (const InstructionSet set : instruction_sets()) {
    set_instruction_set(set);
    for (const std::size_t n : {4, 5, 7, 8, 9, 15, 16, 17, 63, 65, 73, 16'384, 16'385, 40'001}) {
      const auto points = noisy(arc<Circle>({1, 2, 3}, n, 300), 0.01);
      const auto [cx, cy, radius] = fit<Circle>(points, Geometric{}).parameters;
      double mean_distance = 0;
      for (const auto& [x, y] : points)
        mean_distance += std::hypot(x - cx, y - cy) / static_cast<double>(n);
      EXPECT_NEAR(radius, mean_distance, 1e-10) << n << " points, " << to_string(set);
    }
  }
}

TEST_F(Passes, TheThreadCountNeverChangesAResult) {
  const auto points = noisy(arc<Ellipse>({1, 2, 5, 3, 0.3}, 300'001, 250), 0.05);
  for_each_estimator<Ellipse>([&](auto estimator) {
    set_threads(1);
    const auto alone = fit<Ellipse>(points, estimator);
    for (const int count : {2, 0}) {
      set_threads(count);
      const auto shared = fit<Ellipse>(points, estimator);
      EXPECT_EQ(to_vec(shared.parameters), to_vec(alone.parameters));
      EXPECT_EQ(shared.covariance, alone.covariance);
    }
  });
}

TEST_F(Passes, CallersMayFitAtTheSameTime) {
  const auto points = noisy(arc<Circle>({1, 2, 3}, 200'000, 200), 0.05);
  std::array<double, 4> radii{};
  {
    std::vector<std::jthread> callers;
    callers.reserve(radii.size());
    for (double& radius : radii)
      callers.emplace_back([&] { radius = fit<Circle>(points).parameters.radius; });
  }
  EXPECT_THAT(radii, testing::Each(fit<Circle>(points).parameters.radius));
}

TEST_F(Passes, AFitAllocatesNothingThatGrowsWithThePoints) {
  set_threads(1);
  const auto bytes_for = [](std::size_t n, double sigma, auto estimator) {
    const auto points = noisy(arc<Circle>({1, 2, 3}, n, 200), sigma);
    const std::size_t before = bytes_allocated;
    EXPECT_EQ(fit<Circle>(points, estimator).status, Status::ok);
    return bytes_allocated - before;
  };
  bytes_for(400'000, 0.01, Adjusted{});  // The first fit of a process learns about the machine.
  EXPECT_EQ(bytes_for(400'000, 0.01, Adjusted{}), 0);
  // Heavy noise makes the iterative fits try more starts, on a sample, and a biased fit's
  // residuals are looked at in a window of 4,096 points. All the points take 6,400,000 bytes.
  for_each_estimator<Circle>(
      [&](auto estimator) { EXPECT_LT(bytes_for(400'000, 0.4, estimator), 200'000); });
}

}  // namespace
}  // namespace locusfit
