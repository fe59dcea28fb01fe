#include "peers.hpp"

namespace peers {

textbook::Circle textbook_taubin(textbook::Points points) { return textbook::taubin(points); }
textbook::Circle textbook_geometric(textbook::Points points) { return textbook::geometric(points); }

}  // namespace peers
