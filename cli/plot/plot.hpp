#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "output/fits.hpp"

namespace locusfit::cli {

struct Picture {
  std::string bytes;
  std::vector<std::string> omissions;  ///< What there was no room for.
};

/// Throws std::invalid_argument if no such file can be drawn of such a model.
void check_plot(const std::filesystem::path& file, const ModelInfo& model);

/// In the format that the file's name calls for. Throws std::runtime_error if gnuplot fails.
Picture plot(const Fits& fits, const std::filesystem::path& file);

}  // namespace locusfit::cli
