#pragma once

#include "studies/study.hpp"

namespace locusfit::studies {

/// A study that has been run.
struct Section {
  Study study;
  Settings settings;
  Findings findings{};
  std::vector<Drawing> drawings{};  ///< One for each figure.
};

/// One page that holds its own figures and needs no other file.
std::string to_html(const std::vector<Section>& sections, std::uint64_t seed, bool quick);

}  // namespace locusfit::studies
