#include "input/table_shape.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "input/input_file.hpp"
#include "input/numbers.hpp"

namespace locusfit::cli {
namespace {

/// The later ones also occur within numbers and text, so the earlier ones take precedence.
constexpr std::string_view separators = ";\t, ";

/// As "5;2.345" does, when "1.234,5;2.345,6" is split at the commas.
bool straddles_stronger_separator(std::string_view cell, char separator) {
  const std::string_view stronger = separators.substr(0, separators.find(separator));
  const auto at = cell.find_first_of(stronger);
  return at != std::string_view::npos && starts_like_number(cell) &&
         starts_like_number(trim(cell.substr(at + 1)));
}

/// The length of a row's numbers together, or 0 if it is no row of numbers under this separator.
std::size_t numeric_length(const Cells& row, char separator) {
  std::size_t numbers = 0, length = 0;
  for (const std::string_view cell : row) {
    if (is_number(cell)) {
      ++numbers;
      length += cell.size();
    } else if (straddles_stronger_separator(cell, separator)) {
      return 0;
    }
  }
  return numbers >= 2 ? length : 0;
}

/// The separator that makes numbers of the most text.
char find_separator(std::span<const Line> sample) {
  return std::ranges::max(separators, {}, [&, row = Cells()](char separator) mutable {
    std::size_t length = 0;
    for (const Line& line : sample) {
      split(line.text, separator, row);
      length += numeric_length(row, separator);
    }
    return length;
  });
}

[[noreturn]] void refuse_as_no_table(std::span<const Line> sample, std::string_view file) {
  const auto has_digit = [](const Line& line) { return std::ranges::any_of(line.text, is_digit); };
  if (std::ranges::none_of(sample, has_digit)) throw InputError(file, "holds no points");
  const Line& example = *std::find_if(sample.rbegin(), sample.rend(), has_digit);
  throw InputError(file, example.number,
                   "neither " + excerpt(example.text) +
                       " nor any line above it has two plain numbers (without units or thousands "
                       "separators) between commas, semicolons, tabs or spaces");
}

}  // namespace

Cells TableShape::cells(std::string_view line) const {
  Cells row;
  split(line, separator, row);
  return row;
}

TableShape find_shape(std::span<const Line> sample, std::string_view file) {
  TableShape shape;
  shape.separator = find_separator(sample);

  std::map<std::pair<std::size_t, std::size_t>, int> votes;
  int most_votes = 0;
  for (const Line& line : sample) {
    const Cells row = shape.cells(line.text);
    if (numeric_length(row, shape.separator) == 0) continue;
    if (const int count = ++votes[{row.size(), filled_width(row)}]; count > most_votes) {
      most_votes = count;
      shape.width = row.size();
      shape.filled_width = filled_width(row);
    }
  }
  if (votes.empty()) refuse_as_no_table(sample, file);

  shape.is_numeric.resize(shape.width);
  shape.first_sound_row = sample.size();
  for (std::size_t i = 0; i < sample.size(); ++i) {
    const Cells row = shape.cells(sample[i].text);
    if (!shape.fits(row) || numeric_length(row, shape.separator) == 0) continue;
    shape.first_sound_row = std::min(shape.first_sound_row, i);
    for (std::size_t column = 0; column < filled_width(row); ++column) {
      if (is_number(row[column])) shape.is_numeric[column] = true;
    }
  }
  return shape;
}

}  // namespace locusfit::cli
