#include <gmock/gmock.h>

#include "reading.hpp"

namespace locusfit::cli {
namespace {

using testing::HasSubstr;
using namespace std::string_literals;

struct Fault {
  const char* name;
  const char* text;
  const char* message;
};

constexpr Fault faults[] = {
    {"Empty", "", "holds no points"},
    {"HeaderOnly", "x,y\n", "holds no points"},
    {"OneColumn", "1.5\n2.5\n", "two plain numbers"},
    {"Text", "1,2\n3,four\n5,6\n", ":2: \"four\" in column 2 is not a number"},
    {"NumberThenText", "1,2\n3,4mm\n", ":2: \"4mm\" in column 2 is not a number"},
    {"TwoSigns", "1,2\n3,+-4\n", ":2: \"+-4\""},
    {"Hexadecimal", "1,2\n3,0x10\n", ":2: \"0x10\""},
    {"NotANumber", "x,y\n1,2\n\n3,nan\n", ":4: \"nan\" in column 2 is not a finite"},
    {"Infinity", "1,2\n-inf,4\n", ":2: \"-inf\" in column 1 is not a finite"},
    {"Overflow", "1,2\n1e999,4\n", ":2: \"1e999\" in column 1 is not a finite"},
    {"EmptyCell", "1,2\n,4\n", ":2: column 1 is empty; --skip-missing drops such rows"},
    {"SpreadsheetError", "1,2\n#N/A,4\n", ":2: \"#N/A\""},
    {"ShortRow", "1 2\n3\n5 6\n", ":2: the other rows have 2 cells"},
    {"LongRow", "1,2\n3,5,4\n5,6\n", ":2: the other rows have 2 cells"},
    {"OpenQuote", "1,2\n\"3,4\n", ":2: a quote is not closed"},
    {"SecondHeader", "x,y\n1,2\nx,y\n3,4\n", ":3: \"x\""},
    {"Footer", "1,2\n3,4\nEnd\n", ":3: "},
    {"FirstRowWithText", "1,two\n3,4\n5,6\n", ":1: \"two\""},
    {"FirstRowAllMistyped", "1.o,2.o\n3,4\n5,6\n", ":1: \"1.o\""},
    {"FirstRowMissing", "NA,NA\n3,4\n5,6\n", ":1: \"NA\""},
    {"FirstRowNotANumber", "nan,nan\n3,4\n5,6\n", ":1: \"nan\""},
    {"FirstRowShort", "1.5\n3,4\n5,6\n", ":1: the other rows"},
    {"FirstRowLong", "1,2,oops\n3,4\n5,6\n", ":1: the other rows"},
    {"FirstRowSeparatedOtherwise", "1 2\n3,4\n5,6\n", ":1: the other rows"},
    {"FirstRowOfTextBelowHeader", "x,y\none,two\n3,4\n", ":2: \"one\""},
    {"TitleLikeARow", "Bore 7\n3 4\n5 6\n", "start it with #"},
    {"CountTooHigh", "3\n1 2\n3 4\n", ":1: the point count is 3, but 2 rows follow"},
    {"CountTooLow", "1\n1 2\n3 4\n", ":1: the point count is 1, but 2 rows follow"},
    {"DecimalCommasAmongCommas", "x,y\n1,5,2,5\n3,5,4,5\n", ":1: the header has 2 cells"},
    {"QuotedThousands", "1,2\n\"1,234\",4\n", "thousands separators"},
    {"BothDecimalMarks", "1.5\t2\n1,234\t4\n", ":2: \"1,234\" in column 1 is ambiguous"},
    {"ThousandsPoints", "1.234,5;2.345,6\n3.456,7;4.567,8\n", "thousands separators"},
    {"ThousandsSpaces", "1 234.5,2 345.6\n3 456.7,4 567.8\n", "thousands separators"},
    {"ThousandsOrDecimals", "1,234\t987\n950\t1,020\n", "may have thousands separators"},
    {"ThousandsPointsOrDecimals", "1.234;987\n950;1.020\n", "may have thousands separators"},
    {"RowOfTotals", "P1,1,2\nP2,3,4\nTotal,4,6\n", ":3: \"Total\" labels a summary"},
    {"TotalsBelowAnIndex", "n,x,y\n1,1,2\n2,3,4\nSum,4,6\n", ":4: \"Sum\" labels a summary"},
    {"Utf16", "\xFF\xFEx", "is UTF-16"},
    {"Utf16BigEndian", "\xFE\xFFx", "is UTF-16"},
};

class FaultyFile : public testing::TestWithParam<Fault> {};

TEST_P(FaultyFile, IsRefusedWithItsCause) {
  EXPECT_THAT(refusal(GetParam().text), HasSubstr(GetParam().message));
}

INSTANTIATE_TEST_SUITE_P(Reader, FaultyFile, testing::ValuesIn(faults),
                         [](const auto& fault) { return fault.param.name; });

TEST(Reader, RefusesBinaryInput) {
  EXPECT_THAT(refusal("PK\3\4\0\0"s), HasSubstr("binary"));
  EXPECT_THAT(refusal(repeated("1,2\n", 50'000) + "\0"s), HasSubstr("binary"));
}

TEST(Reader, StopsAtOnceInAnEndlessStreamThatIsNoTable) {
  struct Endless : std::streambuf {
    std::string bytes;
    int underflow() override {
      setg(bytes.data(), bytes.data(), bytes.data() + bytes.size());
      return bytes[0];
    }
  };
  for (const char byte : {'\0', 'a'}) {
    Endless endless;
    endless.bytes.assign(4096, byte);
    std::istream in(&endless);
    InputFile source("-", in);
    EXPECT_THROW(read_points(source, {}, 2), InputError);
  }
}

TEST(Reader, LimitsTheLengthOfALine) {
  const std::string longest(max_line_length, '#');
  EXPECT_EQ(refusal("1,2\r\n" + longest + "\r\n3,4\r\n"), "accepted");
  EXPECT_THAT(refusal("1,2\n#" + longest + "\n"), HasSubstr(":2: the line is longer"));
  EXPECT_THAT(refusal(repeated(longest, 3)), HasSubstr(":1: the line is longer"));
}

TEST(Reader, CountsLinesBeyondTheSample) {
  EXPECT_THAT(refusal(repeated("1,2\n\n", 5000) + "3,x\n"), HasSubstr(":10001: "));
  // The first of two faults, in blocks that are read side by side.
  const std::string rows = repeated("1.5;2\n", 60'000);
  EXPECT_THAT(refusal(rows + "2,5;1\n" + rows + "x;1\n"), HasSubstr(":60001: "));
}

TEST(Reader, KeepsControlCharactersOutOfMessages) {
  EXPECT_THAT(refusal("1,2\n3,\x1b[2J\n"), HasSubstr(R"("\x1b[2J")"));
}

}  // namespace
}  // namespace locusfit::cli
