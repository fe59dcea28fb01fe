#include <gmock/gmock.h>

#include "reading.hpp"

namespace locusfit::cli {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

ColumnNames coordinates(std::vector<std::string> names) {
  return {.coordinates = std::move(names)};
}

TEST(Columns, AreChosenByNumberOrHeading) {
  const std::string text = "id,East [m],North [m]\n1,2,3\n";
  EXPECT_EQ(read_text(text, coordinates({"3", "1"})).axes, (Axes{{3}, {1}}));
  EXPECT_EQ(read_text(text, coordinates({"east", "North [m]"})).axes, (Axes{{2}, {3}}));
}

TEST(Columns, AnExactHeadingWins) {
  const std::string text = "x [px],x [mm],y\n1,2,3\n";
  EXPECT_EQ(read_text(text, coordinates({"x [mm]", "y"})).axes, (Axes{{2}, {3}}));
  EXPECT_THAT(refusal(text), HasSubstr("could be any of the columns"));
}

TEST(Columns, FollowTheModelsDimension) {
  EXPECT_EQ(read_text("Z,id,x,y\n1,2,3,4\n", {}, 3).axes, (Axes{{3}, {4}, {1}}));
  EXPECT_THAT(refusal("1,2,3\n"), HasSubstr("--columns"));
}

TEST(Columns, AChoiceAtOddsWithTheHeaderIsAnnounced) {
  EXPECT_THAT(read_text("x,y,z\n1,2,3\n").warnings, ElementsAre(HasSubstr(R"(1 "x", 2 "y")")));
  EXPECT_THAT(read_text("id,x\n1,2\n").warnings, ElementsAre(HasSubstr(R"(1 "id", 2 "x")")));
}

TEST(Columns, OfNoiseAreNotTakenForCoordinates) {
  const Ungrouped weighted = read_text("9,1,2\n8,3,4\n", {.weights = {"1"}});
  EXPECT_EQ(weighted.axes, (Axes{{1, 3}, {2, 4}}));
  EXPECT_THAT(weighted.weights, ElementsAre(9, 8));

  const Ungrouped file = read_text("1,2,5,0\n3,4,6,0\n", {.covariances = {"4", "4", "3"}});
  EXPECT_EQ(file.axes, weighted.axes);
  EXPECT_THAT(file.covariances, ElementsAre(0, 0, 5, 0, 0, 6));
}

TEST(Columns, BadChoicesAreRefused) {
  EXPECT_THAT(refusal("1,2\n", coordinates({"0", "1"})), HasSubstr("columns 1 to 2, not 0"));
  EXPECT_THAT(refusal("1,2\n", coordinates({"1", "3"})), HasSubstr("columns 1 to 2, not 3"));
  EXPECT_THAT(refusal("1,2\n", coordinates({"a", "b"})), HasSubstr("no header"));
  EXPECT_THAT(refusal("u,v\n1,2\n", coordinates({"a", "b"})), HasSubstr("its header has u, v"));
  EXPECT_THAT(refusal("x,y\n1,2\n", coordinates({"x", "1"})), HasSubstr("same column twice"));
  EXPECT_THAT(refusal("1,2\n", coordinates({"1"})), HasSubstr("--columns needs 2"));
  EXPECT_THAT(refusal("1,2\n", {.covariances = {"1"}}), HasSubstr("--covariance needs 3"));
}

}  // namespace
}  // namespace locusfit::cli
