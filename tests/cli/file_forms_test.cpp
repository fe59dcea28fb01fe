#include <gmock/gmock.h>

#include "reading.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace locusfit::cli {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Form {
  const char* name;
  const char* text;
};

constexpr Form forms[] = {
    {"Commas", "1.5,2\n-3,4.25\n"},
    {"CommasAndSpaces", " 1.5 , 2\n-3,\t4.25 \n"},
    {"Tabs", "1.5\t2\n-3\t4.25\n"},
    {"Semicolons", "1.5;2\n-3;4.25\n"},
    {"AlignedWithBlanks", "  1.5    2\n\t-3 \t4.25  \n"},
    {"NoFinalNewline", "1.5,2\n-3,4.25"},
    {"ByteOrderMark", "\uFEFF1.5,2\n-3,4.25\n"},
    {"WindowsLineEnds", "x,y\r\n1.5,2\r\n-3,4.25\r\n"},
    {"ClassicMacLineEnds", "x,y\r1.5,2\r-3,4.25\r"},
    {"SignsAndExponents", "+1.5,+2.\n-.3E+1,425e-2\n"},
    {"Quotes", "\"x\",\"y\"\n\"1.5\",\"2\"\n\"\",\"\"\n\"-3\", \"4.25\"\n"},
    {"QuotedText", "\"a, \"\"b\"\", 7\",1.5,2\n\"c; d\",-3,4.25\n"},
    {"DecimalCommasAndSemicolons", "1,5;2\n-3;4,25\n"},
    {"DecimalCommasAndTabs", "1,5\t2\n-3\t4,25\n"},
    {"DecimalCommasAndSpaces", "1,5 2,0\n-3,0 4,25\n"},
    {"DecimalCommasInQuotes", "\"1,5\",2\n-3,\"4,25\"\n"},
    {"Comments", "# 1,2\n% 3,4\n1.5,2\n  # 5,6\n-3,4.25\n"},
    {"BlankRows", "\n,,\n1.5,2\n \t\n;;\n-3,4.25\n\n"},
    {"TrailingSeparators", "x,y,\n1.5,2,\n-3,4.25\n"},
    {"Titles", "Bore scan\nby Ann, on Monday, at noon\n1.5,2\n-3,4.25\n"},
    {"TitleWithOpenQuote", "\"Bore scan\nx,y\n1.5,2\n-3,4.25\n"},
    {"TitleThatMentionsTheAxes", "x and y of a bore\n1.5 2\n-3 4.25\n"},
    {"PointCount", "2\n1.5 2\n-3 4.25\n"},
    {"TitleCountAndHeader", "Bore\n2\nx y\n1.5 2\n-3 4.25\n"},
    {"OtherHeadings", "east,north\n1.5,2\n-3,4.25\n"},
    {"SwappedHeadings", "Y,X\n2,1.5\n4.25,-3\n"},
    {"HeaderInComment", "# y x\n2 1.5\n4.25 -3\n"},
    {"UnitsInHeadings", "y_mm,X (mm)\n2,1.5\n4.25,-3\n"},
    {"UnitsAmongSpaces", "Y [mm] X [mm]\n2 1.5\n4.25 -3\n"},
    {"RowOfUnits", "y,x\nmm,mm\n2,1.5\n4.25,-3\n"},
    {"IndexColumn", ",x,y\n0,1.5,2\n1,-3,4.25\n"},
    {"TextColumns", "P1,1.5,2,2024-01-05 12:00\nP2,-3,4.25,\n"},
    {"GapsInUnusedColumn", "x,y,t\n1.5,2,nan\n-3,4.25,\n"},
    {"Spreadsheet", "\uFEFFBohrung 7;;\r\n;;\r\nName;X [mm];Y [mm]\r\nP0;1,5;2\r\nP1;-3;4,25\r\n"},
};

class FileForm : public testing::TestWithParam<Form> {};

TEST_P(FileForm, GivesTheCleanPoints) {
  const Ungrouped file = read_text(GetParam().text);
  EXPECT_EQ(file.axes, (Axes{{1.5, -3}, {2, 4.25}}));
  EXPECT_THAT(file.warnings, testing::IsEmpty());
}

TEST_P(FileForm, MeetsTheFuzzTargetsLaws) {
  for (char choices = 0; choices < 32; ++choices) {
    const std::string input = choices + std::string(GetParam().text);
    LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(input.data()), input.size());
  }
}

INSTANTIATE_TEST_SUITE_P(Reader, FileForm, testing::ValuesIn(forms),
                         [](const auto& form) { return form.param.name; });

TEST(Reader, TellsOfATitleThatCouldBeAPoint) {
  EXPECT_THAT(read_text("Bore 7\n1,2\n3,4\n").warnings, ElementsAre(HasSubstr(":1: \"Bore 7\"")));
  EXPECT_THAT(read_text("Heat,20\nx,y\n1,2\n").warnings, ElementsAre(HasSubstr(":1: \"Heat,20\"")));
}

TEST(Reader, FindsDecimalCommasThatStartBeyondTheSample) {
  EXPECT_EQ(read_text(repeated("1;2\n", sample_size) + "3,5;4\n").axes[0].back(), 3.5);
}

TEST(Reader, TakesThreeDigitsAfterACommaForDecimals) {
  EXPECT_EQ(read_text("1,234;5,678\n").axes, (Axes{{1.234}, {5.678}}));
  EXPECT_EQ(read_text("1,234;987\n0,125;1\n").axes, (Axes{{1.234, 0.125}, {987, 1}}));
}

TEST(Reader, KnowsEachRowsLine) {
  const RowLines lines = read_text("x,y\n1,2\n3,4\n\n# gap\n5,6\n7,8\n").lines;
  EXPECT_THAT((std::vector{lines.line_of(0), lines.line_of(1), lines.line_of(2), lines.line_of(3)}),
              ElementsAre(2, 3, 6, 7));
}

TEST(Reader, KeepsLinesWholeAcrossBlocks) {
  std::string text;
  Axes axes(2);
  for (int row = 0; row < 3000; ++row) {
    text += std::to_string(row) + ",-" + std::to_string(row) + ".5\r\n";
    axes[0].push_back(row);
    axes[1].push_back(-row - 0.5);
  }
  // These blocks end at every place in a row, between CR and LF too.
  const Group group = read_file(text, {.block_size = 37}).groups.at(0);
  EXPECT_EQ(group.axes, axes);
  EXPECT_EQ(group.lines.line_of(2999), 3000);
}

TEST(Reader, SkipsRowsWithGapsWhenToldToAndCountsThem) {
  const PointFile file =
      read_file("x,y,t\n1,2,\n,3,0\n4,NaN,0\n#N/A,5,0\n6,NA,0\n7,8,nan\n", {.skip_missing = true});
  EXPECT_EQ(file.groups.at(0).axes, (Axes{{1, 7}, {2, 8}}));
  EXPECT_THAT(file.warnings, ElementsAre(HasSubstr("skipped 4 of 6 rows")));
  EXPECT_THAT(file.warnings, ElementsAre(HasSubstr("the first on line 3")));
}

TEST(Reader, SkipsNoRowForAnotherFault) {
  for (const char* text : {"1,2\n3,four\n", "1,2\n3,inf\n", "1,2\n3\n5,6\n"}) {
    EXPECT_THROW(read_file(text, {.skip_missing = true}), InputError) << text;
  }
}

TEST(Reader, GathersGroupsInTheOrderOfTheirFirstRows) {
  const std::string text = "id,x,y\nb,1,2\n\"a \"\"1\"\"\",3,4\nb,5,6\nc,7,oops\n";
  for (const std::size_t sample : {2, 1000}) {
    const auto groups = read_file(text, {.columns{.group = "id"}, .sample_size = sample}).groups;
    ASSERT_EQ(groups.size(), 3);
    EXPECT_EQ(groups[0].axes, (Axes{{1, 5}, {2, 6}}));
    EXPECT_EQ(groups[0].lines.line_of(1), 4);
    EXPECT_EQ(groups[1].label, "a \"1\"");
    EXPECT_THAT(groups[2].fault, HasSubstr(":5: \"oops\""));
  }
  EXPECT_THAT(refusal(text + ",8,9\n", {.group = "id"}), HasSubstr(":6: column 1 is empty"));
}

}  // namespace
}  // namespace locusfit::cli
