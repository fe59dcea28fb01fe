#include <numeric>

#include "peers.hpp"

namespace peers {

textbook::Circle textbook_taubin(textbook::Points points) { return textbook::taubin(points); }
textbook::Circle textbook_geometric(textbook::Points points) { return textbook::geometric(points); }

double sum(std::span<const double> values) {
  return std::accumulate(values.begin(), values.end(), 0.0);
}

}  // namespace peers
