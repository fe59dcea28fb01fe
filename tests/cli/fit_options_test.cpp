#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <map>

#include <nlohmann/json.hpp>

#include "calling.hpp"
#include "input/cells.hpp"

namespace locusfit::cli {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;
using testing::AllOf;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// The twelve whole points on the circle of radius 5 about the origin.
const std::string twelve = "5,0\n4,3\n3,4\n0,5\n-3,4\n-4,3\n-5,0\n-4,-3\n-3,-4\n0,-5\n3,-4\n4,-3\n";

/// Circles of radius 1 and 2 with their rows mixed, too few points, and a bad cell.
const std::string groups =
    "id,x,y\n=A1,1,0\n-1,2,0\n=A1,0,1\n-1,0,2\nfew,1,1\n=A1,-1,0\n-1,-2,0\nbad,1,2\nbad,3,oops\n";

std::vector<json> fits_in(const Reply& reply) {
  std::vector<json> fits;
  for (const auto& line : lines_of(std::istringstream(reply.out)))
    fits.push_back(json::parse(line));
  return fits;
}

json fit(const std::string& words, const std::string& input = "") {
  return fits_in(call_with("fit " + words + " --json", input)).at(0);
}

double value(const json& fit, const std::string& name) { return fit.at("parameters").at(name); }

using Record = std::map<std::string, std::string>;

std::vector<Record> records(std::istream&& csv) {
  const std::vector<std::string> lines = lines_of(std::move(csv));
  Cells header, row;
  split(lines.at(0), ',', header);
  std::vector<Record> result(lines.size() - 1);
  for (std::size_t i = 0; i < result.size(); ++i) {
    split(lines[i + 1], ',', row);
    EXPECT_EQ(row.size(), header.size());
    for (std::size_t j = 0; j < row.size(); ++j) result[i][std::string(header.at(j))] = row[j];
  }
  return result;
}

TEST(Known, AFixedParameterKeepsItsValueAndGivesBackADegreeOfFreedom) {
  const std::string words = "circle - --fix cx=1 --fix cy=2 --estimator geometric";
  const json fixed = fit(words, ring);
  EXPECT_EQ(value(fixed, "cx"), 1);
  EXPECT_NEAR(value(fixed, "radius"), 5, 1e-9);
  EXPECT_EQ(fixed["dof"], 7);
  EXPECT_EQ(fixed["fixed"], json({"cx", "cy"}));
  EXPECT_THAT(call_with("fit " + words, ring).out, HasSubstr("(fixed)"));
}

TEST(Known, ABoundHoldsOnlyWhereItIsReached) {
  const json held = fit("circle - --bound radius=:4.5 --bound cx=-9: --start cy=3", ring);
  EXPECT_EQ(value(held, "radius"), 4.5);
  EXPECT_EQ(held["at_bounds"], json({"radius"}));
  EXPECT_EQ(fit("circle - --bound radius=4:6", ring)["at_bounds"], json::array());
}

TEST(Options, AreRefusedBeforeTheFileIsOpened) {
  const std::map<std::string, std::string> causes{
      {"--fix r=1", "cx, cy, radius"},
      {"--fix radius", "NAME=NUMBER"},
      {"--fix radius=nan", "radius"},
      {"--start cx=1 --start cx=2", "twice"},
      {"--bound radius=3", "NAME=LOW:HIGH"},
      {"--bound radius=3:2", "radius"},
      {"--fix radius=1 --estimator taubin", "taubin"},
      {"--threshold 1", "--robust"},
      {"--seed 2", "--robust"},
      {"--robust --threshold 0", "--threshold must be a positive"},
      {"--json --csv", "--csv"},
      {"--plot fit.jpg", ".svg, .png or .pdf"},
      {"--plot absent/fit.svg", "folder does not exist"},
      {"--points -", "name a file"},
      {"--points a.svg --plot ./a.svg", "the same file"}};
  for (const auto& [options, cause] : causes) {
    EXPECT_THAT(call_with("fit circle absent.csv " + options), refuses(cause)) << options;
  }
}

TEST(Robust, AlsoChoosesThePointsToCompareOn) {
  const Reply reply = call_with("compare ellipse " DATA "edges.csv --robust --trials 10 --json");
  EXPECT_NEAR(value(json::parse(reply.out)["fits"][0], "a"), 105, 0.2);
  EXPECT_THAT(reply.err, HasSubstr("inliers of 1377 points"));
}

TEST(Groups, ABadOneDoesNotStopTheRest) {
  const Reply reply = call_with("fit circle - --group-by id --json", groups);
  EXPECT_THAT(reply, FieldsAre(1, testing::_, HasSubstr("too_few_points: group \"few\": ")));
  const std::vector<json> fits = fits_in(reply);
  ASSERT_EQ(fits.size(), 4);
  EXPECT_EQ(fits[0]["group"], "=A1");
  EXPECT_NEAR(value(fits[0], "radius"), 1, 1e-12);
  EXPECT_NEAR(value(fits[1], "radius"), 2, 1e-12);
  EXPECT_EQ(fits[3]["status"], "invalid_input");
  EXPECT_THAT(fits[3]["message"].get<std::string>(), HasSubstr(":10: \"oops\""));
  EXPECT_THAT(call_with("fit circle - --group-by 1", groups).out, HasSubstr("2 of 4 ok"));
}

TEST(Groups, APointThatTheLibraryRefusesIsNamedByItsLine) {
  const Reply reply = call_with("fit circle - --group-by 1 --weights 4",
                                "a,1,0,1\nb,1,0,1\nb,0,1,-1\nb,-1,0,1\nb,0,-1,1\n");
  EXPECT_THAT(reply.err, HasSubstr("group \"b\": standard input:3: "));
}

TEST(Groups, AreRowsOfCsvWhoseLabelsAreNoFormulas) {
  auto rows =
      records(std::istringstream(call_with("fit circle - --group-by id --csv", groups).out));
  ASSERT_EQ(rows.size(), 4);
  EXPECT_EQ(rows[0]["group"], "'=A1");
  EXPECT_EQ(rows[1]["group"], "-1");
  EXPECT_NEAR(std::stod(rows[1]["diameter"]), 4, 1e-12);
  EXPECT_EQ(rows[2]["status"], "too_few_points");
  EXPECT_EQ(rows[2].at("radius"), "");
}

TEST(Csv, HasTheDigitsOfTheJsonAndTheFrame) {
  const json expected = fit("conic -", ring);
  auto row = records(std::istringstream(call_with("fit conic - --csv", ring).out)).at(0);
  for (const auto& [name, number] : expected["parameters"].items()) {
    EXPECT_EQ(std::stod(row[name]), number.get<double>());
  }
  for (const char* key :
       {"n", "iterations", "n_discounted", "sigma", "min_residual", "max_residual", "widening"}) {
    EXPECT_EQ(std::stod(row[key]), expected[key].get<double>()) << key;
  }
  EXPECT_EQ(std::stod(row["frame_y"]), expected["frame"]["origin"][1].get<double>());
}

class Files : public testing::Test {
 protected:
  Files() { folder = mkdtemp(folder.data()); }
  ~Files() override { fs::remove_all(folder); }

  std::string path(const std::string& name) const { return folder + "/" + name; }
  std::string contents(const std::string& name) const {
    std::ostringstream text;
    text << std::ifstream(path(name)).rdbuf();
    return text.str();
  }

  std::string folder = testing::TempDir() + "locusfit-XXXXXX";
};

TEST_F(Files, PointsHasEveryRowWithItsFootDistanceAndFlag) {
  const Reply reply = call_with("fit circle - --robust --skip-missing --points " + path("p.csv"),
                                "x,y\n6,8\n\n1,\n" + twelve);
  EXPECT_THAT(reply, FieldsAre(0, HasSubstr("13, 12 used"), HasSubstr("skipped 1 of 14 rows")));
  auto rows = records(std::ifstream(path("p.csv")));
  ASSERT_EQ(rows.size(), 14);
  EXPECT_EQ(rows[0]["x"] + " " + rows[0]["inlier"], "6 0");
  EXPECT_NEAR(std::stod(rows[0]["foot_x"]), 3, 1e-9);
  EXPECT_NEAR(std::stod(rows[0]["foot_y"]), 4, 1e-9);
  EXPECT_NEAR(std::stod(rows[0]["distance"]), 5, 1e-9);
  EXPECT_THAT(contents("p.csv"), HasSubstr("\n4,,,,,,0\n5,5,0,"));
  EXPECT_EQ(rows[13]["inlier"], "1");
}

TEST_F(Files, TheExtremeResidualsAreThoseOfTheRows) {
  const json bore = fit("circle " DATA "bore.csv --points " + path("p.csv"));
  std::vector<double> distances;
  for (auto& row : records(std::ifstream(path("p.csv")))) {
    distances.push_back(std::hypot(std::stod(row["x"]) - value(bore, "cx"),
                                   std::stod(row["y"]) - value(bore, "cy")) -
                        value(bore, "radius"));
    EXPECT_NEAR(std::stod(row["distance"]), distances.back(), 1e-12);
  }
  EXPECT_NEAR(bore["min_residual"].get<double>(), std::ranges::min(distances), 1e-3);
  EXPECT_NEAR(bore["max_residual"].get<double>(), std::ranges::max(distances), 1e-3);
}

TEST_F(Files, PointsKeepsTheFilesOrderAcrossGroups) {
  call_with("fit circle - --group-by id --points " + path("p.csv"), groups);
  std::string summary;
  for (auto& row : records(std::ifstream(path("p.csv")))) {
    summary += row["line"] + row["group"] + ":" + row["inlier"] + " ";
  }
  EXPECT_EQ(summary, "2'=A1:1 3-1:1 4'=A1:1 5-1:1 6few:0 7'=A1:1 8-1:1 9bad:0 10bad:0 ");
}

TEST_F(Files, TheInputIsNeverOverwritten) {
  std::ofstream(path("in.csv")) << ring;
  fs::create_symlink(path("in.csv"), path("link.svg"));
  for (const std::string option : {" --points ", " --plot "}) {
    EXPECT_THAT(call_with("fit circle " + path("in.csv") + option + path("link.svg")),
                refuses("overwrite"));
  }
  EXPECT_EQ(contents("in.csv"), ring);
}

TEST_F(Files, AFailureLeavesEarlierFilesAsTheyWere) {
  std::ofstream(path("p.csv")) << "earlier";
  const std::string search_path = std::getenv("PATH");
  setenv("PATH", folder.c_str(), 1);
  const Reply reply =
      call_with("fit circle - --points " + path("p.csv") + " --plot " + path("p.svg"), ring);
  setenv("PATH", search_path.c_str(), 1);
  EXPECT_THAT(reply, refuses("gnuplot was not found"));
  EXPECT_EQ(contents("p.csv"), "earlier");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
}

TEST_F(Files, APrivateFileStaysPrivate) {
  std::ofstream(path("p.csv")) << "earlier";
  const fs::perms owners = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(path("p.csv"), owners);
  EXPECT_EQ(call_with("fit circle - --points " + path("p.csv"), ring).status, 0);
  EXPECT_EQ(fs::status(path("p.csv")).permissions(), owners);
}

TEST_F(Files, APlotHasTheFormatOfItsName) {
  for (const char* name : {"a.svg", "a.PNG", "a.pdf"}) {
    EXPECT_EQ(call_with("fit circle - --plot " + path(name), ring).status, 0);
  }
  EXPECT_THAT(contents("a.svg"), AllOf(HasSubstr("cy = 2.0"), HasSubstr("95% band")));
  EXPECT_THAT(contents("a.PNG"), StartsWith("\x89PNG"));
  EXPECT_THAT(contents("a.pdf"), StartsWith("%PDF"));
}

TEST_F(Files, APlotShowsLabelsAsText) {
  const std::string label = "'`id` @a_^{\\n<b>", header = "g,`pwd`,&#x \xE4\n";
  const Reply reply = call_with("fit circle - --group-by 1 --plot " + path("a.svg"),
                                header + label + ",1,0\n" + label + ",0,1\n" + label + ",-1,0\n");
  EXPECT_EQ(reply.status, 0);
  EXPECT_THAT(contents("a.svg"), HasSubstr("'`id` @a_^{\\n&lt;b>"));

  call_with("fit circle - --plot " + path("a.svg"), header + "a,1,0\na,0,1\na,-1,0\n");
  EXPECT_THAT(contents("a.svg"),
              AllOf(HasSubstr("`pwd`"), HasSubstr("#x \\xe4"), Not(HasSubstr("&#x"))));
}

TEST_F(Files, APlotSaysWhatItLeavesOut) {
  std::string many;
  for (int i = 0; i < 21; ++i) many += std::to_string(i) + ",1,0\n";
  EXPECT_THAT(call_with("fit circle - --group-by 1 --plot " + path("a.svg"), many).err,
              HasSubstr("shows 20 of 21 groups"));
  EXPECT_THAT(call_with("fit circle - --robust --plot " + path("a.svg"), twelve + "900,1\n").err,
              HasSubstr("shows 12 of 13 points"));
}

/// The truths are those of examples/data/generate.py.
void expect_truth(const json& fit, const std::map<std::string, double>& truth) {
  ASSERT_EQ(fit["status"], "ok") << fit;
  for (const auto& [name, number] : truth) {
    EXPECT_NEAR(value(fit, name), number, 3 * fit["std_errors"][name].get<double>()) << name << fit;
  }
}

TEST(Examples, TheBoreAndThePlateAreFound) {
  expect_truth(fit("circle " DATA "bore.csv"), {{"cx", 42}, {"cy", 17}, {"radius", 12.5}});
  expect_truth(fit("ellipse " DATA "edges.csv --robust"),
               {{"cx", 150}, {"cy", 130}, {"a", 105}, {"b", 62}, {"angle", 0.35}});
}

TEST(Examples, TheCalibrationUndoesTheSoftIron) {
  const json found = fit("ellipsoid " DATA "magnetometer.csv");
  expect_truth(found, {{"cx", 12}, {"cy", -31}, {"cz", 8}});
  const double soft_iron[3][3]{{1.15, 0.08, -0.05}, {0.08, 0.9, 0.06}, {-0.05, 0.06, 1.02}};
  for (int i = 0; i < 3; ++i) {
    for (int j = 0; j < 3; ++j) {
      double product = 0;
      for (int k = 0; k < 3; ++k) {
        const std::string name{'m', "xyz"[std::min(i, k)], "xyz"[std::max(i, k)]};
        product += 50 * found["derived"][name].get<double>() * soft_iron[k][j];
      }
      EXPECT_NEAR(product, i == j ? 1 : 0, 0.004);
    }
  }
}

TEST(Examples, EachStemIsFoundAndTheBushIsNone) {
  const auto fits =
      fits_in(call_with("fit circle " DATA "stems.csv --group-by tree --robust --json"));
  const std::vector radii{0.24, 0.17, 0.41, 0.33, 0.14, 0.21, 0.11};
  ASSERT_EQ(fits.size(), 8);
  for (std::size_t i = 0; i < radii.size(); ++i) expect_truth(fits[i], {{"radius", radii[i]}});
  EXPECT_EQ(fits[7]["status"], "no_consensus");
}

}  // namespace
}  // namespace locusfit::cli
