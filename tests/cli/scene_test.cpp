#include "plot/scene.hpp"

#include <sstream>

#include <gtest/gtest.h>

namespace locusfit::cli {
namespace {

/// A line that was scanned so many times, always at x = 0, 1, 2 and 3.
PointFile scans(int count) {
  std::string text;
  for (int scan = 0; scan < count; ++scan) text += "0,0\n1,0\n2,0\n3,0\n";
  std::istringstream in(text);
  InputFile source("-", in);
  return read_points(source, {}, 2);
}

TEST(Thinning, KeepsOutOfStepWithAScannersRows) {
  const Registry registry = builtin_registry();
  const PointFile file = scans(499);
  const PointView points = file.groups[0].points();
  const Report fit = registry.fit("line", "adjusted", points);

  const Outline whole = outline(registry, fit, points);
  ASSERT_EQ(whole.lines.size(), 1);
  EXPECT_GE(whole.lines[0].along.back(), 3);
  EXPECT_TRUE(Scene({registry, registry.model("line"), file, {fit}}, 0, 499).has_shape());
}

}  // namespace
}  // namespace locusfit::cli
