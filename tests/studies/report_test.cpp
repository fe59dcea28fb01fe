#include "running.hpp"

namespace locusfit::studies {
namespace {

using testing::HasSubstr;
using testing::Not;
using Output = InFolder;

const std::string awkward = "'`echo ran` @x \"_^{\\\n<b>&";

TEST_F(Output, CsvKeepsTextAsTextAndEveryDigit) {
  const Table table{
      "", {"a", "b,c"}, "", {{"=1+1", 0.1 + 0.2}, {"say \"hi\"\n", missing}, {-3, -2.5}}};
  EXPECT_EQ(to_csv(table),
            "a,\"b,c\"\n'=1+1,0.30000000000000004\n\"say \"\"hi\"\"\n\",\n-3,-2.5\n");
}

TEST_F(Output, GnuplotDrawsAnyTextAsItIs) {
  const Series series{awkward, "lines", 0, {{0, 1}, {0.5, missing}, {1, 2}}};
  const Figure figure{
      "figure", "", {{awkward, awkward, awkward, "", {series}, {awkward}}, {"empty", "", ""}}};
  const auto script = folder / awkward;
  std::ofstream(script) << to_gnuplot(figure);
  const Drawing drawing = draw(script);
  if (drawing.problem == "gnuplot was not found") GTEST_SKIP() << drawing.problem;
  ASSERT_EQ(drawing.problem, "");

  int count = 0;
  for (std::size_t at = 0;
       (at = drawing.svg.find(R"(`echo ran` @x "_^{\ &lt;b>&amp;)", at + 1)) != std::string::npos;)
    ++count;
  EXPECT_GE(count, 5);
  EXPECT_THAT(drawing.svg, Not(HasSubstr("<b>")));
}

TEST_F(Output, AScriptThatFailsGivesNoFigure) {
  std::ofstream(folder / "bad.gp") << "set terminal svg\nplot no_such_function(x)\n";
  const Drawing drawing = draw(folder / "bad.gp");
  if (drawing.problem == "gnuplot was not found") GTEST_SKIP() << drawing.problem;
  EXPECT_EQ(drawing.svg, "");
  EXPECT_THAT(drawing.problem, HasSubstr("no_such_function"));
}

TEST_F(Output, ThePageEscapesEveryText) {
  const std::string tag = "<script>";
  const Findings findings{tag,
                          {{tag, tag, tag, Ruling::holds}},
                          {{tag, tag}, {tag, tag}},
                          {{tag, {tag}, tag, {{tag}}}}};
  const std::string page =
      to_html({{pythagorean, {{tag, tag}}, findings, {{"\">" + tag, ""}, {"", tag}}}}, 1, false);
  EXPECT_THAT(page, Not(HasSubstr(tag)));
  EXPECT_THAT(page, HasSubstr("&#60;script&#62;"));
}

}  // namespace
}  // namespace locusfit::studies
