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
};

inline constexpr std::size_t status_count = static_cast<std::size_t>(Status::too_few_points) + 1;

constexpr bool has_parameters(Status status) { return status <= Status::not_converged; }

std::string_view to_string(Status status);

}  // namespace locusfit
