#include "input/preamble.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include <locusfit/framework/read_whole.hpp>

#include "input/headings.hpp"
#include "input/input_file.hpp"
#include "input/numbers.hpp"

namespace locusfit::cli {
namespace {

/// The cells of a row that lie in numeric columns.
Cells numeric_cells(const Cells& row, const TableShape& shape) {
  Cells cells;
  for (std::size_t column = 0; column < std::min(row.size(), shape.width); ++column) {
    if (shape.is_numeric[column]) cells.push_back(row[column]);
  }
  return cells;
}

/// Errs toward data: a title taken for data is refused, but data taken for a title would be lost.
bool resembles_data(std::string_view line, const TableShape& shape) {
  const Cells row = shape.cells(line);
  const auto is_value = [](std::string_view cell) {
    return is_number(cell) || is_placeholder(cell);
  };
  const auto is_letter = [](unsigned char c) { return std::isalpha(c) != 0; };
  if (std::ranges::any_of(line, is_digit) && std::ranges::none_of(line, is_letter)) return true;
  if (!shape.fits(row)) return is_value(row.front());
  return std::ranges::any_of(numeric_cells(row, shape), [&](std::string_view cell) {
    return is_value(cell) || starts_like_number(cell);
  });
}

bool is_row_of_units(std::string_view line, const TableShape& shape) {
  const Cells cells = numeric_cells(shape.cells(line), shape);
  return std::ranges::any_of(cells, is_unit) && std::ranges::all_of(cells, [](auto cell) {
           return cell.empty() || cell == "-" || is_unit(cell);
         });
}

std::optional<std::size_t> lone_integer(const Cells& row) {
  std::size_t value = 0;
  if (filled_width(row) != 1 || !read_whole(row[0], value)) return {};
  return value;
}

bool names_x_and_y(std::string_view line, const TableShape& shape) {
  const auto headings = split_headings(line, shape.separator);
  const auto has = [&](const char* axis) { return std::ranges::count(headings, axis, bare_name); };
  // Among spaces, a title such as "x and y of a bore" would qualify too.
  return has("x") && has("y") && (shape.separator != ' ' || headings.size() <= shape.width);
}

/// One for each column, or none if the line can't be the table's header.
std::vector<std::string> as_headings(std::string_view line, const TableShape& shape) {
  auto headings = split_headings(line, shape.separator);
  const Cells row(headings.begin(), headings.end());
  if (!shape.fits(row) || filled_width(row) < 2) return {};
  if (resembles_data(line, shape) || is_row_of_units(line, shape)) return {};
  headings.resize(shape.width);
  return headings;
}

/// The first line that names x and y, else the last that could be a header.
const Line* find_header(std::span<const Line> lines, const TableShape& shape) {
  const Line* header = nullptr;
  for (const Line& line : lines) {
    if (names_x_and_y(line.text, shape) && !resembles_data(line.text, shape)) return &line;
    if (!as_headings(line.text, shape).empty()) header = &line;
  }
  return header;
}

}  // namespace

Preamble read_preamble(std::span<const Line> sample, std::string_view last_comment,
                       const TableShape& shape, std::string_view file) {
  const auto candidates = sample.first(shape.first_sound_row);
  const Line* const header = find_header(candidates, shape);
  const bool header_is_certain = header && names_x_and_y(header->text, shape);

  Preamble preamble;
  preamble.headings = as_headings(header ? header->text : last_comment, shape);
  if (header && preamble.headings.empty()) {
    throw InputError(
        file, header->number,
        fmt::format("the header has {} cells, but the rows below it have {}",
                    split_headings(header->text, shape.separator).size(), shape.width));
  }

  for (const Line& line : candidates) {
    // Such as "7,," below a header: a row with gaps, not a count or a title.
    const Cells row = shape.cells(line.text);
    const bool is_row = header && &line > header && row.size() == shape.width;
    if (const auto points = lone_integer(row); points && !preamble.count && !is_row) {
      preamble.count = {line.number, *points};
    } else if (header && &line <= header) {
      if (resembles_data(line.text, shape)) preamble.doubtful_titles.push_back(line);
    } else if (!is_row_of_units(line.text, shape)) {
      if (is_row || header_is_certain || resembles_data(line.text, shape)) break;
      if (std::ranges::any_of(line.text, is_digit)) preamble.doubtful_titles.push_back(line);
    }
    ++preamble.size;
  }
  return preamble;
}

}  // namespace locusfit::cli
