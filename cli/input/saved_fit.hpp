#pragma once

#include <optional>
#include <string>
#include <vector>

#include <locusfit/framework/registry.hpp>

#include "input/input_file.hpp"

namespace locusfit::cli {

/// Rises only when a key changes its meaning or goes. Every earlier version must stay readable.
inline constexpr int fit_format_version = 1;

/// As much of a fit as fixes the shape.
struct SavedFit {
  std::vector<double> parameters;  ///< In the model's order.
  std::optional<Frame> frame;
  std::string status;
};

/// Reads the fit JSON. Throws InputError unless it is a fit of this model with parameters.
SavedFit read_fit(InputFile& source, const ModelInfo& model);

}  // namespace locusfit::cli
