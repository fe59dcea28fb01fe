#include "input/table.hpp"

#include <utility>

namespace locusfit::cli {

Table::Table(LineReader& lines, std::string file_name, std::size_t sample_size)
    : file(std::move(file_name)) {
  std::string buffer, last_comment;
  std::string_view block;
  while (sample.size() < sample_size) {
    if (block.empty()) block = lines.next_block(buffer);
    if (block.empty()) break;
    const std::string_view line = take_line(block, file, ++lines_read);
    if (is_comment(line)) {
      if (sample.empty()) last_comment = trim(line).substr(1);
    } else if (!is_blank(line)) {
      sample.push_back({lines_read, std::string(line)});
    }
  }
  lines.put_back(block);
  shape = find_shape(sample, file);
  preamble = read_preamble(sample, last_comment, shape, file);
}

}  // namespace locusfit::cli
