#include <iostream>

#include <unistd.h>

#include "run.hpp"

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);  // Otherwise a failed read of std::cin looks like its end.
  return locusfit::cli::run({argv + 1, argv + argc}, std::cin, std::cout, std::cerr,
                            isatty(STDERR_FILENO) != 0);
}
