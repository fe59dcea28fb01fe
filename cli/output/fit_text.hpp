#pragma once

#include <string>

#include <locusfit/framework/result.hpp>

namespace locusfit::cli {

/// A fit for people to read, without its message and warnings.
std::string to_text(const Report& fit, int dimension);

/// In full, because coefficients hold in exactly their frame.
std::string to_text(const Frame& frame, int dimension);

}  // namespace locusfit::cli
