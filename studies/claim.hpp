// A claim, and the rules by which numbers decide it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <locusfit/framework/status.hpp>

namespace locusfit::studies {

struct Measured {
  double value = missing;
  double error = missing;  ///< One standard error.
};

enum class Ruling { holds, partly, fails, undecided };

struct Claim {
  std::string statement;  ///< With its place in the paper.
  std::string measured;
  std::string test;  ///< What the numbers must show for it to hold.
  Ruling ruling;
};

/// Holds or fails where the value is two standard errors inside or three outside. It takes more to
/// contradict a paper than to agree with it.
Ruling between(const Measured& measured, double low, double high);

/// For a claim about several cases. Undecided ones keep it from holding, but not from failing.
Ruling overall(const std::vector<Ruling>& cases);

std::string_view to_string(Ruling ruling);

/// As in "holds (3), fails (1)".
std::string count_rulings(const std::vector<Ruling>& rulings);
std::string count_rulings(const std::vector<Claim>& claims);

/// Gathers a claim's cases, and describes the one that is furthest from it.
class Cases {
 public:
  void add(Ruling ruling, double badness, std::string description);
  Claim claim(std::string statement, std::string test) const;

 private:
  std::vector<Ruling> rulings_;
  double worst_ = missing;
  std::string description_;
};

/// To three digits.
std::string rounded(double number);
/// As in "2.99 ± 0.02".
std::string rounded(const Measured& measured);
/// The least and the greatest, as in "2.97 to 3.01".
std::string rounded(const std::vector<Measured>& cases);

}  // namespace locusfit::studies
