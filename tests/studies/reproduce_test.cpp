#include <map>

#include <locusfit/framework/threads.hpp>

#include "running.hpp"

namespace locusfit::studies {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;
using Reproduce = InFolder;

std::map<std::string, std::string> files_in(const std::filesystem::path& folder) {
  std::map<std::string, std::string> files;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    files[entry.path().filename()] = contents(entry.path());
  }
  return files;
}

TEST_F(Reproduce, EveryFileIsTheSameOnOneThreadAndOnTwo) {
  set_threads(1);
  reproduce({"", folder / "one", true}, registry());
  set_threads(2);
  const auto sections = reproduce({"", folder / "two", true}, registry());
  set_threads(0);
  const auto files = files_in(folder / "one");
  EXPECT_TRUE(files == files_in(folder / "two"));

  ASSERT_EQ(sections.size(), 5);
  for (const auto& [study, settings, findings, drawings] : sections) {
    EXPECT_THAT(files.at("index.html"), HasSubstr("id=\"" + std::string(study.name)));
    for (const Table& table : findings.tables) {
      EXPECT_THAT(table.rows, Each(testing::SizeIs(table.columns.size()))) << table.name;
      EXPECT_EQ(std::ranges::count(files.at(table.name + ".csv"), '\n'), table.rows.size() + 1);
    }
    for (std::size_t i = 0; i < drawings.size(); ++i) {
      EXPECT_THAT(files.at(findings.figures[i].name + ".gp"), HasSubstr("\nplot "));
      if (drawings[i].problem == "gnuplot was not found") continue;
      EXPECT_EQ(drawings[i].problem, "");
      EXPECT_THAT(files.at(findings.figures[i].name + ".svg"), HasSubstr("</svg>"));
    }
  }
}

TEST_F(Reproduce, TheSeedChangesTheData) {
  for (const int seed : {1, 2}) {
    reproduce({"pythagorean",
               folder / std::to_string(seed),
               true,
               static_cast<std::uint64_t>(seed),
               {"degrees=2"}},
              registry());
  }
  EXPECT_NE(contents(folder / "1/pythagorean.csv"), contents(folder / "2/pythagorean.csv"));
}

TEST_F(Reproduce, WithoutGnuplotTheDataIsStillWritten) {
  std::ofstream(folder / "pythagorean-sampson.svg") << "from an earlier run";
  const std::string path = std::getenv("PATH");
  setenv("PATH", folder.c_str(), 1);
  const auto sections =
      reproduce({"pythagorean", folder, true, 1, {"degrees=2", "methods=sampson"}}, registry());
  setenv("PATH", path.c_str(), 1);

  EXPECT_THAT(sections[0].drawings, ElementsAre(Field(&Drawing::problem, "gnuplot was not found")));
  using testing::Key;
  EXPECT_THAT(files_in(folder), ElementsAre(Key("index.html"), Key("pythagorean-sampson.gp"),
                                            Key("pythagorean-slopes.csv"), Key("pythagorean.csv")));
  EXPECT_THAT(contents(folder / "index.html"), HasSubstr("gnuplot was not found"));
}

TEST_F(Reproduce, APluginsMethodIsUsedAndItsNameStaysText) {
  const std::string name = "../<b>stay";
  Registry methods = builtin_registry();
  methods.add_projection_method({name, "", {}});
  for (const ModelInfo& model : methods.models()) {
    methods.add(model.name, name,
                [](const Settings&, std::span<const double>, const std::optional<Frame>&,
                   const PointView& points, const Noise&) {
                  Projections none;
                  none.positions.resize(points.size() * points.dimension(), missing);
                  return none;
                });
  }
  for (const char* study : {"pythagorean", "space-curves"}) {
    const auto sections =
        reproduce({study, folder, true, 1, {"methods=" + name, "shapes=20", "points=5"}}, methods);
    EXPECT_EQ(number_at(sections[0].findings.tables[0], 0, "failed"), 100);
    EXPECT_TRUE(std::filesystem::exists(folder / (study + std::string("-----b-stay.gp"))));
    EXPECT_THAT(contents(folder / "index.html"), Not(HasSubstr("<b>stay")));
  }
}

TEST_F(Reproduce, ABadRequestIsRefusedBeforeAnythingIsWritten) {
  const auto refuses = [&](const char* study, const std::vector<std::string>& settings,
                           const char* cause) {
    EXPECT_THAT([&] { reproduce({study, folder / "out", false, 1, settings}, registry()); },
                ThrowsMessage<std::invalid_argument>(HasSubstr(cause)));
  };
  refuses("circle", {}, "choose from circle-error-terms, circle-rmse, pythagorean");
  refuses("pythagorean", {"trials=100"}, "pythagorean: shapes=1000 points=100");
  refuses("", {"pythagorean.trials=100"}, "there is no setting 'pythagorean.trials'");
  refuses("", {"trials"}, "KEY=VALUE");
  refuses("", {"trials=100", "trials=200"}, "set twice");
  refuses("", {"degrees=2,5"}, "whole numbers from 2 to 4, not '5'");
  refuses("", {"degrees=2,2"}, "twice");
  refuses("", {"shapes=20.5"}, "whole numbers");
  refuses("", {"sigmas=nan"}, "not 'nan'");
  refuses("", {"sigmas="}, "not ''");
  refuses("", {"arcs=11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27"}, "at most 16");
  refuses("pythagorean", {"shapes=20000", "points=10000"}, "at most 2000000");
  refuses("", {"methods=newton"}, "choose from exact, sampson");
  refuses("circle-rmse", {"estimators=direct"}, "does not apply to the circle");
  EXPECT_FALSE(std::filesystem::exists(folder / "out"));
}

TEST_F(Reproduce, AFolderThatCannotBeMadeIsRefusedBeforeAnyStudyRuns) {
  std::ofstream(folder / "file") << "text";
  const auto progress = [](std::string_view, double) { ADD_FAILURE(); };
  EXPECT_THAT([&] { reproduce({"", folder / "file", true}, registry(), progress); },
              ThrowsMessage<std::runtime_error>(HasSubstr("can't write in")));
}

TEST(Options, AStudysOwnSettingTakesPrecedenceAndMethodsKeepTheirOptions) {
  Options options("study",
                  {{"study.n", "1e3"}, {"n", "5"}, {"other.x", "1"}, {"m", "a,b:c=1,d=2,e:f=3"}},
                  false);
  EXPECT_EQ(options.count("n", "7", 1, 1000), 1000);
  EXPECT_THAT(options.numbers("x", "0.5,0.25", 0, 1), ElementsAre(0.25, 0.5));
  EXPECT_THAT(options.methods("m", ""), ElementsAre("a", "b:c=1,d=2", "e:f=3"));
}

}  // namespace
}  // namespace locusfit::studies
