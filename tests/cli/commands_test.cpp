#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <locusfit/framework/threads.hpp>

#include "calling.hpp"
#include "reading.hpp"

namespace locusfit::cli {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::DoubleNear;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::Pointwise;
using testing::StartsWith;

json fit_circle(std::vector<std::string> options, const std::string& input) {
  options.insert(options.begin(), {"fit", "circle", "-", "--json"});
  return json::parse(call(options, input).out);
}

TEST(Fit, PrintsValuesRoundedToTheirErrors) {
  EXPECT_THAT(
      call({"fit", "circle", "-", "--estimator", "geometric"}, ring),
      FieldsAre(0, AllOf(StartsWith("circle (geometric): ok"), HasSubstr("5.000 ± 0.045")), ""));
}

TEST(Fit, UsesTheAdjustedEstimatorByDefault) {
  const json fit = fit_circle({}, ring);
  EXPECT_EQ(fit["estimator"], "adjusted");
  EXPECT_EQ(fit["n"], 8);
  EXPECT_NEAR(fit["parameters"]["cy"].get<double>(), 2, 1e-9);
  EXPECT_TRUE(fit["chi_square"].is_null());
}

TEST(Fit, PassesOnWhatIsKnownOfTheNoise) {
  const json known = fit_circle({"--sigma", "0.1", "--estimator", "geometric"}, ring);
  EXPECT_NEAR(known["chi_square"].get<double>(), 8, 1e-6);

  const json weighted = fit_circle({"--weights", "3"}, "5,0,1\n0,5,1\n-5,0,2\n0,-5,1\n9,9,0\n");
  EXPECT_EQ(weighted["n_inliers"], 4);
  EXPECT_NEAR(weighted["parameters"]["radius"].get<double>(), 5, 1e-9);
}

TEST(Fit, ExitsWith1WhereThereIsNoShape) {
  EXPECT_THAT(call({"fit", "circle", "-"}, "0,0\n1,1\n"),
              FieldsAre(1, "circle (adjusted): too_few_points\n\n  n  2\n",
                        StartsWith("locusfit: too_few_points: ")));
  EXPECT_TRUE(fit_circle({}, "0,0\n1,1\n")["parameters"].at("radius").is_null());
}

TEST(Fit, NamesTheLineOfAnInvalidPoint) {
  EXPECT_THAT(
      call({"fit", "circle", "--weights", "w", "-"}, "x,y,w\n5,0,1\n\n0,5,1\n-5,0,-1\n0,-5,1\n"),
      refuses("standard input:5: "));
  EXPECT_THAT(call({"fit", "circle", "--covariance", "3,4,3", "-"},
                   "5,0,1,0\n0,5,1,2\n-5,0,1,0\n0,-5,1,0\n"),
              refuses("standard input:2: "));
}

TEST(Fit, RefusesBadNamesBeforeOpeningTheFile) {
  EXPECT_THAT(call({"fit", "blob", "absent.csv"}), refuses("blob"));
  EXPECT_THAT(call({"fit", "circle", "absent.csv", "--estimator", "magic"}), refuses("magic"));
  EXPECT_THAT(call({"fit", "circle", "absent.csv", "--sigma", "0"}), refuses("--sigma"));
  EXPECT_THAT(call({"fit", "circle", "absent.csv"}), refuses("absent.csv: can't be opened"));
  EXPECT_THAT(call({"fit", "circle", "."}), refuses("is a folder"));
}

class Project : public testing::Test {
 protected:
  Project() { std::ofstream(path) << fit_circle({}, "6,2\n1,7\n-4,2\n1,-3\n"); }
  ~Project() override { std::filesystem::remove(path); }

  const std::string path = testing::TempDir() + "fit" + std::to_string(std::random_device()());
};

TEST_F(Project, MovesPointsOntoASavedFit) {
  const Reply outcome = call({"project", "circle", "-", "--fit", path}, "7,10\n1,3\n");
  ASSERT_THAT(outcome, FieldsAre(0, StartsWith("x,y,distance,gradient_norm\n"), ""));
  const Axes table = read_text(outcome.out, {.coordinates = {"x", "y", "distance"}}, 3).axes;
  EXPECT_THAT(table[0], Pointwise(DoubleNear(1e-9), {4.0, 1.0}));
  EXPECT_THAT(table[1], Pointwise(DoubleNear(1e-9), {6.0, 7.0}));
  EXPECT_THAT(table[2], Pointwise(DoubleNear(1e-9), {5.0, -4.0}));
}

TEST_F(Project, RefusesBeforeOpeningThePoints) {
  EXPECT_THAT(call({"project", "sphere", "absent.csv", "--fit", path}), refuses("\"circle\""));
  EXPECT_THAT(call({"project", "circle", "absent.csv", "--fit", path, "--method", "magic"}),
              refuses("magic"));
  EXPECT_THAT(call({"project", "circle", "-", "--fit", "-"}), refuses("standard input"));
}

TEST(List, NamesWhatCanBeChosen) {
  EXPECT_THAT(call({"list"}).out, AllOf(HasSubstr("parameters: cx cy radius"), HasSubstr("taubin"),
                                        HasSubstr("exact"), HasSubstr("Instruction set: ")));
}

TEST(Program, AnswersHelpAndVersionEverywhere) {
  EXPECT_THAT(call({"--help"}), FieldsAre(0, HasSubstr("project"), ""));
  EXPECT_THAT(call({"fit", "--help"}), FieldsAre(0, HasSubstr("--estimator"), ""));
  EXPECT_THAT(call({"--version"}), FieldsAre(0, StartsWith("locusfit "), ""));
  EXPECT_EQ(call({"fit", "--version"}).out, call({"--version"}).out);
}

TEST(Program, TakesGeneralOptionsBeforeOrAfterTheCommand) {
  EXPECT_EQ(call({"--threads", "1", "list"}).status, 0);
  EXPECT_EQ(threads(), 1);
  EXPECT_EQ(call({"list", "--threads", "0"}).status, 0);
  EXPECT_THAT(call({"--plugin", "first.so", "list", "--plugin", "next.so"}), refuses("first"));
  EXPECT_THAT(call({"fit", "--plugin", "absent.so", "circle", "-"}), refuses("absent.so"));
}

TEST(Program, RefusesBadUsage) {
  EXPECT_THAT(call({}), refuses("--help"));
  EXPECT_THAT(call({"dance"}), refuses("dance"));
  EXPECT_THAT(call({"fit", "circle"}), refuses("FILE"));
  EXPECT_THAT(call({"fit", "circle", "-", "--fast"}), refuses("--fast"));
  EXPECT_THAT(call({"list", "--threads", "-1"}), refuses("--threads"));
}

TEST(Program, ReportsAFailedWrite) {
  struct FullDisk : std::stringbuf {
    int sync() override { return -1; }
  } disk;
  std::istringstream in;
  std::ostream out(&disk);
  std::ostringstream err;
  EXPECT_EQ(run({"list"}, in, out, err), 2);
  EXPECT_THAT(err.str(), HasSubstr("can't write to standard output"));
}

}  // namespace
}  // namespace locusfit::cli
