#include <locusfit/framework/random.hpp>

#include "running.hpp"
#include "studies/batched.hpp"

namespace locusfit::studies {
namespace {

using enum Ruling;

TEST(Ruling, AllowsForTheSamplingError) {
  EXPECT_EQ(between({1.0, 0.1}, 0.75, 1.25), holds);
  EXPECT_EQ(between({1.1, 0.1}, 0.75, 1.25), undecided);
  EXPECT_EQ(between({1.5, 0.1}, 0.75, 1.25), undecided);
  EXPECT_EQ(between({1.6, 0.1}, 0.75, 1.25), fails);
  EXPECT_EQ(between({0.4, 0.1}, 0.75, 1.25), fails);
  EXPECT_EQ(between({}, 0.75, 1.25), undecided);
}

TEST(Ruling, CombinesCases) {
  EXPECT_EQ(overall({}), undecided);
  EXPECT_EQ(overall({holds, holds}), holds);
  EXPECT_EQ(overall({holds, undecided}), undecided);
  EXPECT_EQ(overall({fails, undecided}), fails);
  EXPECT_EQ(overall({holds, fails}), partly);
}

TEST(Rounding, FollowsTheError) {
  EXPECT_EQ(rounded(Measured{2.98765, 0.05}), "2.99 ± 0.05");
  EXPECT_EQ(rounded(Measured{2.98765, 0.012}), "2.988 ± 0.012");
  EXPECT_EQ(rounded(Measured{}), "not measured");
  EXPECT_EQ(rounded(std::vector<Measured>{{3.014}, {}, {2.5}}), "2.5 to 3.01");
}

TEST(Batched, ItsErrorIsThatOfTheGroupsAndNotOfTheirValues) {
  Groups groups(2000);
  Random random(1, 0);
  for (auto& group : groups) {
    double value = 0;
    random.gaussian({&value, 1});
    group = {value, value, value, value, missing};
  }
  const double expected = 1 / sqrt(2000.0);
  EXPECT_NEAR(measured(mean_of(groups, itself)).error, expected, 0.4 * expected);
  EXPECT_NEAR(median_of(groups, magnitude)[0], 0.6745, 3 * expected);
  EXPECT_EQ(count_of(groups, failed), 2000);
}

}  // namespace
}  // namespace locusfit::studies
