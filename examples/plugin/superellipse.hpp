#pragma once

#include <locusfit/framework/model.hpp>

/// |x/a|ⁿ + |y/b|ⁿ = 1, about a centre: a rounded rectangle.
struct Superellipse {
  static constexpr std::string_view name = "superellipse";
  static constexpr int dimension = 2;

  template <class T>
  struct Parameters {
    BOOST_HANA_DEFINE_STRUCT(Parameters, (T, cx), (T, cy), (T, a), (T, b), (T, n));
  };
  using enum locusfit::Kind;
  static constexpr std::array kinds{position_x, position_y, length, length, number};

  static auto equation(const auto& x, const auto& p) {
    return pow(abs(x[0] - p.cx) / p.a, p.n) + pow(abs(x[1] - p.cy) / p.b, p.n) - 1.0;
  }

  static Parameters<double> guess(locusfit::SamplePoints<2> points) {
    const auto [left, right] = std::ranges::minmax(points, {}, [](auto x) { return x[0]; });
    const auto [low, high] = std::ranges::minmax(points, {}, [](auto x) { return x[1]; });
    const double a = (right[0] - left[0]) / 2, b = (high[1] - low[1]) / 2;
    return {left[0] + a, low[1] + b, a, b, 2.5};
  }

  static Parameters<double> example() { return {3, -2, 5, 3, 4}; }
};
