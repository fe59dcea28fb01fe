#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace locusfit::cli {

/// The whole program: takes the arguments after its name, and returns its exit status.
int run(const std::vector<std::string>& arguments, std::istream& in, std::ostream& out,
        std::ostream& err, bool is_terminal = false);

}  // namespace locusfit::cli
