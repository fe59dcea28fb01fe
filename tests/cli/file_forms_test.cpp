#include <gmock/gmock.h>

#include "reading.hpp"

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
  const PointFile file = read_text(GetParam().text);
  EXPECT_EQ(file.axes, (Axes{{1.5, -3}, {2, 4.25}}));
  EXPECT_THAT(file.warnings, testing::IsEmpty());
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
  // With rows of five bytes, the blocks end at every place in a row, between CR and LF too.
  constexpr std::size_t rows = 70'000;
  const PointFile file = read_text(repeated("1,2\r\n", rows));
  EXPECT_EQ(file.axes, (Axes{std::vector(rows, 1.0), std::vector(rows, 2.0)}));
  EXPECT_EQ(file.lines.line_of(rows - 1), rows);
}

}  // namespace
}  // namespace locusfit::cli
