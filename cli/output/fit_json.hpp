#pragma once

#include <string>

#include <locusfit/framework/result.hpp>

namespace locusfit::cli {

/// One line, without its ending. docs/command-line.md specifies the format.
std::string to_json(const Report& fit, int dimension, const std::string& group = "");

}  // namespace locusfit::cli
