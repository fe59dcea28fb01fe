#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <sstream>

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include "output/rounding.hpp"
#include "reading.hpp"

namespace locusfit::cli {
namespace {

/// With a fixed seed, so that every run tries the same cases.
template <class Property>
void expect_always(Property property) {
  rc::detail::TestParams parameters;
  parameters.seed = 1;
  parameters.maxSuccess = 500;
  rc::detail::TestListenerAdapter quiet;
  const auto result =
      rc::detail::checkProperty(rc::detail::toProperty(property), {}, parameters, quiet, {});
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << message.str();
}

int between(int low, int high) { return *rc::gen::resize(100, rc::gen::inRange(low, high + 1)); }

double any_finite_double() {
  const auto bits = *rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>());
  return std::isfinite(std::bit_cast<double>(bits)) ? std::bit_cast<double>(bits) : 0;
}

TEST(Property, EveryDoubleIsReadBackExactlyInEveryDialect) {
  expect_always([] {
    const char separator = ",;\t "[between(0, 3)];
    const char* const line_end = std::array{"\n", "\r\n", "\r"}[between(0, 2)];
    Axes axes(2);
    std::string text;
    for (int rows = between(1, 5); rows > 0; --rows) {
      for (auto& axis : axes) axis.push_back(any_finite_double());
      text += fmt::format("{}{}{}{}", axes[0].back(), separator, axes[1].back(), line_end);
    }
    if (separator != ',' && between(0, 1) == 1) std::ranges::replace(text, '.', ',');
    RC_ASSERT(read_text(text).axes == axes);
  });
}

TEST(Property, ShortDecimalsAreReadAsTheCLibraryReadsThem) {
  expect_always([] {
    const auto digits = [] {
      std::string text(between(1, 9), '0');
      for (char& digit : text) digit = "0123456789"[between(0, 9)];
      return text;
    };
    const std::string number = std::array{"", "-", "+"}[between(0, 2)] + digits() + "." + digits() +
                               std::array{"", "", "e2", "E-3"}[between(0, 3)];
    const PointFile file = read_file(repeated(number + ",0.5\n", 9), {.sample_size = 1});
    RC_ASSERT(file.groups[0].axes[0] == std::vector(9, std::stod(number)));
  });
}

TEST(Property, ADamagedRowIsNeverDroppedInSilence) {
  expect_always([] {
    const char separator = ",;\t "[between(0, 3)];
    std::string text = repeated(fmt::format("12.5{}-37.25\n", separator), 5);
    const std::string_view damage = "x-.,; \t\"7e";
    text[between(0, static_cast<int>(text.size()) - 1)] = damage[between(0, 9)];
    if (refusal(text) != "accepted") return;
    const Ungrouped file = read_text(text);
    RC_ASSERT(file.axes[0].size() + file.warnings.size() == 5U);
  });
}

TEST(Property, RoundingMovesAValueByLittleOfItsError) {
  expect_always([] {
    const double error = between(100, 999) * std::pow(10.0, between(-30, 30));
    const double value = error * between(-1'000'000, 1'000'000) / between(1, 1000);
    const Rounded rounded = round_to_error(value, error);
    RC_ASSERT(std::abs(std::stod(rounded.value) - value) <= 0.051 * error);
    RC_ASSERT(std::abs(std::stod(rounded.error) - error) <= 0.051 * error);
  });
}

}  // namespace
}  // namespace locusfit::cli
