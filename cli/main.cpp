#include <iostream>

#include "run.hpp"

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);  // Otherwise a failed read of std::cin looks like its end.
  return locusfit::cli::run({argv + 1, argv + argc}, std::cin, std::cout, std::cerr);
}
