// libFuzzer's target for the reader of point files; `make fuzz` runs it. The first byte chooses
// the options, and the rest is the file.

#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "input/point_file.hpp"

namespace locusfit::cli {
namespace {

void require(bool holds, const char* law) {
  if (holds) return;
  std::cerr << "broken: " << law << '\n';
  std::abort();
}

struct Reading {
  std::string values;    ///< Empty if the file is refused.
  std::string messages;  ///< With the rows' lines.
};

Reading read(const std::string& text, const ReadOptions& options, std::size_t dimension) {
  std::istringstream in(text);
  InputFile source("-", in);
  Reading reading;
  try {
    const PointFile file = read_points(source, options, dimension);
    reading.messages = fmt::to_string(fmt::join(file.warnings, "\n"));
    for (const Group& group : file.groups) {
      reading.values += group.label;
      reading.messages += group.fault;
      for (const std::vector<double>& axis : group.axes) {
        require(axis.size() == group.lines.size(), "each row has every coordinate");
        for (std::size_t row = 0; row < axis.size(); ++row) {
          require(std::isfinite(axis[row]) || !group.fault.empty(), "a bad value is told of");
          reading.values += fmt::format(" {}", axis[row]);
          reading.messages += fmt::format(" {}", group.lines.line_of(row));
        }
      }
      reading.values += fmt::format(" {}\n", fmt::join(group.weights, " "));
    }
  } catch (const InputError& refusal) {
    reading.messages = refusal.what();
  } catch (const std::invalid_argument& misuse) {
    reading.messages = misuse.what();
  }
  return reading;
}

void check(std::uint8_t choices, const std::string& text) {
  // A short sample leaves most lines to the code that reads long files.
  ReadOptions options{.skip_missing = (choices & 1) != 0,
                      .sample_size = choices & 2 ? 3U : 50U,
                      .block_size = 4096};
  if (choices & 4) options.columns.group = "1";
  if (choices & 8) options.columns.weights = {"3"};
  const std::size_t dimension = choices & 16 ? 3 : 2;
  const Reading whole = read(text, options, dimension);

  // A trailing blank keeps a row off the shortcut for plain numbers.
  std::string padded;
  for (const char c : text) padded += c == '\n' ? " \n" : std::string(1, c);
  require(read(padded, options, dimension).values == whole.values, "blanks change no value");

  options.block_size = 3 + choices / 32;
  const Reading pieces = read(text, options, dimension);
  require(pieces.values == whole.values, "the blocks' size changes no value");
  const bool is_binary = text.contains('\0');  // That is found a block at a time.
  require(pieces.messages == whole.messages || is_binary, "the blocks' size changes no message");
}

}  // namespace
}  // namespace locusfit::cli

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size > 0) locusfit::cli::check(data[0], {data + 1, data + size});
  return 0;
}
