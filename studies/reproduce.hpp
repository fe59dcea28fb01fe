#pragma once

#include <filesystem>

#include "studies/report/page.hpp"

namespace locusfit::studies {

struct Request {
  std::string study;  ///< Empty for all.
  std::filesystem::path folder;
  bool quick = false;
  std::uint64_t seed = 1;
  std::vector<std::string> settings{};  ///< Each `KEY=VALUE`.
};

using Progress = std::function<void(std::string_view study, double share_done)>;

/// Runs the studies, and writes their data, scripts, figures and index.html. A bad request throws
/// std::invalid_argument before anything is run or written.
std::vector<Section> reproduce(
    const Request& request, const Registry& registry,
    const Progress& progress = [](std::string_view, double) {});

}  // namespace locusfit::studies
