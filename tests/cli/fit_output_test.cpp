#include <limits>
#include <sstream>

#include <gmock/gmock.h>

#include "input/saved_fit.hpp"
#include "output/fit_columns.hpp"
#include "output/fit_json.hpp"
#include "output/fit_text.hpp"
#include "output/rounding.hpp"

namespace locusfit::cli {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;

constexpr double infinity = std::numeric_limits<double>::infinity();

TEST(Rounding, KeepsTwoDigitsOfTheError) {
  EXPECT_THAT(round_to_error(10.123456, 0.01234), FieldsAre("10.123", "0.012"));
  EXPECT_THAT(round_to_error(10.123456, 0.0996), FieldsAre("10.12", "0.10"));
  EXPECT_THAT(round_to_error(98765.4, 1234), FieldsAre("98800", "1200"));
  EXPECT_THAT(round_to_error(3521, 340000), FieldsAre("3500", "340000"));
  EXPECT_THAT(round_to_error(-0.0001, 0.5), FieldsAre("0.00", "0.50"));
  EXPECT_THAT(round_to_error(5400000.143827, 2.5e-4), FieldsAre("5400000.14383", "0.00025"));
}

TEST(Rounding, UsesExponentsAtExtremeScales) {
  EXPECT_THAT(round_to_error(1.23456e-12, 3.4e-15), FieldsAre("1.2346e-12", "3.4e-15"));
  EXPECT_THAT(round_to_error(1.23456e12, 3.4e9), FieldsAre("1.2346e+12", "3.4e+09"));
  EXPECT_THAT(round_to_error(1e-19, 3.4e-16), FieldsAre("0", "3.4e-16"));
  EXPECT_THAT(round_to_error(0.29999999952, 2.2e-10), FieldsAre("0.29999999952", "2.2e-10"));
}

TEST(Rounding, CopesWithErrorsThatSetNoPlace) {
  EXPECT_THAT(round_to_error(2.9999999999999996, 1.23e-16), FieldsAre("3", "1.2e-16"));
  EXPECT_THAT(round_to_error(1.25, 0), FieldsAre("1.25", "0"));
  EXPECT_THAT(round_to_error(1.25, missing), FieldsAre("1.25", ""));
  EXPECT_THAT(round_to_error(1.25, infinity), FieldsAre("1.25", "inf"));
  EXPECT_THAT(round_to_error(missing, missing), FieldsAre("none", ""));
}

/// A fit with every optional part.
Report full_report() {
  Report fit;
  fit.model = "shape";
  fit.estimator = "best";
  fit.warnings = {"careful"};
  fit.n = 9;
  fit.n_inliers = 8;
  fit.n_discounted = 1;
  fit.dof = 6;
  fit.iterations = 3;
  fit.sigma = 0.5;
  fit.rms = 0.25;
  fit.chi_square = 7.5;
  fit.min_residual = -0.75;
  fit.max_residual = 0.5;
  fit.arc_degrees = 120;
  fit.threshold = 1.5;
  fit.correlation = 0.5;
  fit.widening = 1.75;
  fit.at_bounds = {"b"};
  fit.frame = Frame{.origin = {1, 2}, .scale = 4};
  fit.type = "oval";
  fit.parameters = {{"a", 0.1 + 0.2, 0.125}, {"b", -2, infinity}};
  fit.covariance = {0.015625, 0, 0, infinity};
  fit.derived = {{"area", 12.345, 1.5}};
  return fit;
}

TEST(FitText, ShowsEveryPart) {
  EXPECT_EQ(to_text(full_report(), 2), R"(shape (best): ok

  a            0.30 ± 0.13
  b              -2 ± inf  (at its bound)

  sigma        0.5
  rms          0.25
  residuals    -0.75 to 0.5
  arc          120°
  n            9, 8 used, 1 discounted
  threshold    1.5
  correlation  0.50 between neighbours
  error bars   widened ×1.75

  area         12.3 ± 1.5

  chi-square   7.5 on 6 degrees of freedom
  type         oval
  frame        origin (1, 2), scale 4
)");
}

TEST(FitColumns, AParameterNeverTakesAnotherColumnsHeading) {
  Report fit = full_report();
  fit.derived.clear();
  fit.parameters.clear();
  std::vector<std::string> names = fit_headings(fit, 2);
  names.emplace_back("group");
  for (const std::string& name : names) {
    fit.parameters = {{name, 7, 0.5}};
    const std::vector<std::string> headings = fit_headings(fit, 2);
    EXPECT_EQ(headings.at(3), "parameter_" + name);
    EXPECT_EQ(headings.at(4), "parameter_" + name + "_std_error");
    EXPECT_EQ(fit_cells(fit, 2).size(), headings.size());
  }
}

/// As released. Every later version must read it.
const std::string version_1 =
    R"({"model":"shape","estimator":"best","status":"ok","message":"","warnings":["careful"],)"
    R"("n":9,"n_inliers":8,"dof":6,"iterations":3,"sigma":0.5,"rms":0.25,)"
    R"("parameters":{"a":0.30000000000000004,"b":-2.0},"std_errors":{"a":0.125,"b":null},)"
    R"("covariance":[[0.015625,0.0],[0.0,null]],"derived":{"area":12.345},)"
    R"("derived_std_errors":{"area":1.5},"n_discounted":1,"chi_square":7.5,)"
    R"("frame":{"origin":[1.0,2.0],"scale":4.0},"type":"oval","format_version":1})";

SavedFit read_json(const std::string& text) {
  std::istringstream in(text);
  InputFile source("-", in);
  return read_fit(source, {"shape", "", 2, {"a", "b"}, true});
}

/// The message with which the released fit is refused after one change.
std::string refusal_with(const std::string& before, const std::string& after) {
  std::string text = version_1;
  try {
    read_json(text.replace(text.find(before), before.size(), after));
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(FitJson, OnlyAddsToWhatWasReleased) {
  std::string expected = version_1;
  expected.insert(expected.find(R"("frame")"),
                  R"("min_residual":-0.75,"max_residual":0.5,"arc_degrees":120.0,"threshold":1.5,)"
                  R"("correlation":0.5,"widening":1.75,"fixed":[],"at_bounds":["b"],)");
  EXPECT_EQ(to_json(full_report(), 2), expected);
}

TEST(FitJson, Version1IsRead) {
  const SavedFit fit = read_json(version_1);
  EXPECT_THAT(fit.parameters, ElementsAre(0.1 + 0.2, -2));
  ASSERT_TRUE(fit.frame);
  EXPECT_THAT(fit.frame->origin, ElementsAre(1, 2, 0, 0, 0, 0));
  EXPECT_EQ(fit.frame->scale, 4);
  EXPECT_EQ(refusal_with("{", R"({"later_key":[],)"), "accepted");
}

TEST(FitJson, RefusalsNameTheCause) {
  EXPECT_THAT(refusal_with("{", "x,y"), HasSubstr("not one JSON object"));
  EXPECT_THAT(refusal_with(version_1, "[1]"), HasSubstr("not a fit"));
  EXPECT_THAT(refusal_with("format_version", "other"), HasSubstr("format_version"));
  EXPECT_THAT(refusal_with(R"(version":1)", R"(version":2)"), HasSubstr("format version 2"));
  EXPECT_THAT(refusal_with("shape", "line"), HasSubstr(R"("line", not "shape")"));
  EXPECT_THAT(refusal_with("-2.0", "null"), HasSubstr("no value for the parameter b"));
  EXPECT_THAT(refusal_with("frame", "other"), HasSubstr("lacks the frame"));
  EXPECT_THAT(refusal_with("[1.0,2.0]", "[1.0]"), HasSubstr("lacks the frame"));
  EXPECT_THAT(refusal_with("4.0", "0"), HasSubstr("lacks the frame"));
}

}  // namespace
}  // namespace locusfit::cli
