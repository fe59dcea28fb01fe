// Runs the command line in process.
#pragma once

#include <iterator>
#include <sstream>

#include <gmock/gmock.h>

#include "run.hpp"

namespace locusfit::cli {

struct Reply {
  int status;
  std::string out, err;
};

inline std::ostream& operator<<(std::ostream& stream, const Reply& reply) {
  return stream << "exit status " << reply.status << '\n' << reply.out << reply.err;
}

inline Reply call(const std::vector<std::string>& arguments, const std::string& input = "") {
  std::istringstream in(input);
  std::ostringstream out, err;
  const int status = run(arguments, in, out, err);
  return {status, out.str(), err.str()};
}

inline Reply call_with(const std::string& words, const std::string& input = "") {
  std::istringstream stream(words);
  return call({std::istream_iterator<std::string>(stream), {}}, input);
}

inline std::vector<std::string> lines_of(std::istream&& stream) {
  std::vector<std::string> lines;
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

inline auto refuses(const std::string& cause) {
  return testing::FieldsAre(2, "", testing::HasSubstr(cause));
}

/// Around (1, 2), alternately 0.1 outside and inside a radius of 5.
inline const std::string ring =
    "x,y\n6.1,2\n3.94,5.92\n1,7.1\n-2.92,4.94\n-4.1,2\n-1.94,-1.92\n1,-3.1\n4.92,-0.94\n";

}  // namespace locusfit::cli
