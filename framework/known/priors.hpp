// What the caller knows, checked and put in the order of a model's parameters.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include <locusfit/framework/known.hpp>

namespace locusfit {

struct ParameterInfo {
  std::string name;
  bool is_length = false, in_unit_vector = false;
  bool slides = false;  ///< It places a point that the model moves, as along a cylinder's axis.
};

struct Priors {
  std::vector<Bounds> bounds{};  ///< The two ends are equal for a fixed parameter.
  std::vector<double> start{};   ///< NaN where none was given.
  int fixed_freedom = 0;         ///< How many degrees of freedom the fixed values take.
  bool has_limits = false, has_start = false;

  bool is_fixed(std::size_t i) const { return bounds[i].low == bounds[i].high; }
};

/// Throws std::invalid_argument for an unknown name, and for values that no shape has.
Priors checked_priors(const Known& known, std::string_view model,
                      std::span<const ParameterInfo> parameters);

/// Throws std::invalid_argument.
[[noreturn]] void refuse_known(std::string_view estimator);

}  // namespace locusfit
