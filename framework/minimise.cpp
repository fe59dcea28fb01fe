#include <locusfit/framework/minimise.hpp>

namespace locusfit {

void check_max_iterations(int max_iterations) {
  if (max_iterations < 1) throw std::invalid_argument("max_iterations must be at least 1");
}

}  // namespace locusfit
