// Options of the form NAME=…, where NAME is one of a model's parameters. Each function throws
// std::invalid_argument for another form, another name, or a name that is given twice.
#pragma once

#include <map>
#include <string>
#include <vector>

#include <locusfit/framework/known.hpp>
#include <locusfit/framework/registry.hpp>

namespace locusfit::cli {

/// From NAME=NUMBER.
std::map<std::string, double> parse_values(std::string_view option,
                                           const std::vector<std::string>& texts,
                                           const ModelInfo& model);

/// From NAME=LOW:HIGH, where one end may be left out.
std::map<std::string, Bounds> parse_bounds(std::string_view option,
                                           const std::vector<std::string>& texts,
                                           const ModelInfo& model);

}  // namespace locusfit::cli
