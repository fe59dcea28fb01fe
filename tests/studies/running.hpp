#pragma once

#include <cstdlib>
#include <fstream>
#include <sstream>

#include <gmock/gmock.h>

#include "studies/reproduce.hpp"

namespace locusfit::studies {

inline const Registry& registry() {
  static const Registry builtin = builtin_registry();
  return builtin;
}

/// With the quick defaults, and without writing anything.
inline Findings findings_of(const Study& study, const Settings& settings,
                            const Registry& methods = registry()) {
  Options options(study.name, settings, true);
  return study.plan(options, methods)({methods});
}

inline Ruling ruling_on(const Findings& findings, std::string_view words) {
  for (const Claim& claim : findings.claims) {
    if (claim.statement.contains(words)) return claim.ruling;
  }
  throw std::out_of_range("no such claim");
}

inline double number_at(const Table& table, std::size_t row, std::string_view column) {
  const auto place = std::ranges::find(table.columns, column) - table.columns.begin();
  const auto& cell = table.rows.at(row).at(place).value;
  return cell.index() == 1 ? static_cast<double>(std::get<1>(cell)) : std::get<double>(cell);
}

inline std::string contents(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

/// A test with an empty folder of its own.
class InFolder : public testing::Test {
 protected:
  InFolder() {
    std::string name = testing::TempDir() + "locusfit-XXXXXX";
    folder = mkdtemp(name.data());
  }
  ~InFolder() override { std::filesystem::remove_all(folder); }

  std::filesystem::path folder;
};

}  // namespace locusfit::studies
