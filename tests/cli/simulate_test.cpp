#include <filesystem>
#include <fstream>

#include <nlohmann/json.hpp>
#include <unistd.h>

#include "calling.hpp"

namespace locusfit::cli {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;
using testing::HasSubstr;
using testing::StartsWith;

std::vector<json> objects(const std::string& words, const std::string& input = "") {
  const Reply reply = call_with(words + " --json", input);
  EXPECT_EQ(reply.status, 0) << reply;
  std::vector<json> all;
  for (const std::string& line : lines_of(std::istringstream(reply.out)))
    all.push_back(json::parse(line));
  return all;
}

const std::string full_circle = "simulate circle --points 100 --arc 360 ";

TEST(Simulate, PrintsAnObjectForEachEstimatorAndNoiseLevel) {
  const auto all =
      objects(full_circle + "--true radius=10 --sigma 0.1,1.5 --estimator hyper --estimator pratt");
  ASSERT_EQ(all.size(), 4);
  const json& last = all.back();
  EXPECT_EQ(last["estimator"], "pratt");
  EXPECT_EQ(last["statuses"], json({{"ok", 10'000}}));
  EXPECT_NEAR(last["kcr"]["radius"].get<double>(), 0.15, 1e-12);
  EXPECT_NEAR(last["bias"]["radius"].get<double>(), 2 * 1.5 * 1.5 / 10, 0.04);
  EXPECT_NEAR(all[0]["coverage"]["cx"].get<double>(), 0.95, 0.01);
}

TEST(Simulate, DoesNotDependOnTheThreads) {
  const auto without_time = [](const std::string& threads) {
    auto all = objects(full_circle + "--sigma 0.1 --trials 500 --threads " + threads);
    for (json& object : all) object.erase("seconds");
    return all;
  };
  EXPECT_EQ(without_time("1"), without_time("2"));
}

TEST(Simulate, TakesItsPointsAndShapeFromAFile) {
  const std::string at = "simulate circle --at - --sigma 0.01 --trials 10 --estimator taubin";
  EXPECT_NEAR(objects(at, ring)[0]["true"]["radius"].get<double>(), 5, 0.01);
  EXPECT_NEAR(objects(at + " --true radius=3", ring)[0]["true"]["radius"].get<double>(), 3, 1e-12);
}

TEST(Simulate, ShowsFailedTrials) {
  const std::string short_arc =
      "simulate ellipse --true a=2 --points 20 --arc 40 --sigma 0.02 --trials 200 --estimator "
      "taubin";
  const json tally = objects(short_arc)[0];
  EXPECT_GT(tally["failed"], 0);
  EXPECT_EQ(tally["failed"], tally["statuses"]["wrong_shape"]);
  EXPECT_THAT(call_with(short_arc).out, HasSubstr(tally["failed"].dump() + " wrong_shape"));
}

TEST(Simulate, RunsThePythagoreanTest) {
  const auto all = objects(full_circle + "--sigma 0.01 --trials 100 --defect");
  ASSERT_EQ(all.size(), 2);
  EXPECT_LT(all[0]["largest"], 1e-15);
  EXPECT_NEAR(all[1]["median"].get<double>(), 3.07e-7, 0.3e-7);
}

TEST(Simulate, WritesEveryTrialWholeOrNotAtAll) {
  const fs::path folder =
      fs::temp_directory_path() / ("locusfit-trials-" + std::to_string(getpid()));
  fs::create_directory(folder);
  const std::string file = folder / "trials.csv",
                    run = full_circle + "--sigma 0.1 --trials 5 --trials-out " + file;
  EXPECT_EQ(call_with(run + " --estimator sampson:discount=true,max_iterations=50").status, 0);
  const auto lines = lines_of(std::ifstream(file));
  ASSERT_EQ(lines.size(), 6);
  EXPECT_THAT(lines[5], StartsWith("\"sampson:discount=true,max_iterations=50\",0.1,4,ok,"));

  EXPECT_THAT(call_with(run + " --estimator geometric:max_iterations=0"),
              refuses("max_iterations"));
  EXPECT_THAT(call_with("simulate circle --sigma 1 --at " + file + " --trials-out " + file),
              refuses("overwrite"));
  EXPECT_THAT(call_with(run + "/nowhere.csv"), refuses("can't write"));
  EXPECT_EQ(lines_of(std::ifstream(file)), lines);

  // Three points leave no standard errors.
  call_with("simulate circle --points 3 --arc 360 --sigma 0.1 --trials 1 --trials-out " + file);
  EXPECT_THAT(lines_of(std::ifstream(file)).at(1), testing::EndsWith(",,,"));
  EXPECT_EQ(fs::remove_all(folder), 2);
}

TEST(Simulate, RefusesWhatMakesNoSense) {
  EXPECT_THAT(call_with("simulate circle --sigma 1"), refuses("--at FILE"));
  EXPECT_THAT(call_with(full_circle + "--sigma 0.1,-1"), refuses("--sigma"));
  EXPECT_THAT(call_with(full_circle + "--sigma 1 --trials -1"), refuses("--trials"));
  EXPECT_THAT(call_with(full_circle + "--sigma 1 --true r=1"), refuses("cx, cy, radius"));
  EXPECT_THAT(call_with(full_circle + "--sigma 1 --true radius=-1"),
              refuses("'radius' must be positive"));
  EXPECT_THAT(call_with("simulate circle --points 2 --arc 90 --sigma 1"), refuses("at least 3"));
  EXPECT_THAT(call_with("simulate circle --points 9 --arc 400 --sigma 1"), refuses("360"));
  EXPECT_THAT(call_with("simulate sphere --points 9 --arc 90 --sigma 1"), refuses("no arc"));
}

TEST(Compare, FitsWithEveryEstimatorAndRanksThem) {
  const json comparison = objects("compare circle - --trials 500", ring)[0];
  EXPECT_EQ(comparison["fits"].size(), 10);
  EXPECT_EQ(comparison["fits"][0], objects("fit circle -", ring)[0]);
  EXPECT_EQ(comparison["simulation"][0]["relative_rmse"], 1);
  EXPECT_EQ(comparison["matters"], false);
  EXPECT_THAT(call_with("compare circle -", "0,0\n1,1\n"),
              testing::FieldsAre(1, HasSubstr("nothing to simulate"), HasSubstr("at least 3")));
}

}  // namespace
}  // namespace locusfit::cli
