#pragma once

#include <optional>
#include <string>
#include <vector>

#include <locusfit/framework/registry.hpp>

#include "input/source.hpp"

namespace locusfit::cli {

/// Rises only when a key changes its meaning or goes. Every earlier version must stay readable.
inline constexpr int fit_format_version = 1;

/// One line, without its ending. docs/command-line.md specifies the format.
std::string to_json(const Report& fit, int dimension, const std::string& group = "");

/// As much of a fit as fixes the shape.
struct SavedFit {
  std::vector<double> parameters;  ///< In the model's order.
  std::optional<Frame> frame;
  std::string status;
};

/// Reads what to_json() wrote. Throws InputError unless it is a fit of this model with parameters.
SavedFit read_fit(Source& source, const ModelInfo& model);

}  // namespace locusfit::cli
