#include <array>
#include <utility>

#include <locusfit/framework/status.hpp>

namespace locusfit {

std::string_view to_string(Status status) {
  constexpr std::array names{"ok",         "ill_determined", "not_converged", "wrong_shape",
                             "degenerate", "too_few_points", "no_consensus",  "invalid_input"};
  return names.at(std::to_underlying(status));
}

}  // namespace locusfit
