#pragma once

#include <limits>
#include <string_view>

namespace locusfit {

/// Stands for every value that a fit does not have.
inline constexpr double missing = std::numeric_limits<double>::quiet_NaN();

enum class Status {
  ok,              ///< Converged, and the points determine the shape.
  ill_determined,  ///< The points barely fix the shape.
  not_converged,   ///< The solver stopped early; the parameters are its last.
  wrong_shape,     ///< The best fit is of another kind, such as a hyperbola for an ellipse.
  degenerate,      ///< No unique shape exists.
  too_few_points,
  no_consensus,   ///< A robust fit found no shape that stands out from the other points.
  invalid_input,  ///< One of many sets, which a fit of its own would have refused.
};

inline constexpr std::size_t status_count = static_cast<std::size_t>(Status::invalid_input) + 1;

constexpr bool has_parameters(Status status) { return status <= Status::not_converged; }

std::string_view to_string(Status status);

}  // namespace locusfit
