#pragma once

#include <limits>
#include <map>
#include <string>

namespace locusfit {

struct Bounds {
  double low = -std::numeric_limits<double>::infinity();
  double high = std::numeric_limits<double>::infinity();
};

/// What the caller knows of the parameters, by name and in the data's units.
struct Known {
  std::map<std::string, double> fixed{};
  std::map<std::string, Bounds> bounds{};
  std::map<std::string, double> start{};  ///< Tried beside the model's own starts.

  bool empty() const { return fixed.empty() && bounds.empty() && start.empty(); }
};

}  // namespace locusfit
