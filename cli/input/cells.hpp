#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace locusfit::cli {

/// Views into a line, without the blanks and quotes around them.
using Cells = std::vector<std::string_view>;

/// A separator of ' ' stands for any run of spaces and tabs. Returns false if a quote is left open.
/// Fills the caller's vector so that a long file needs no allocation for each row.
bool split(std::string_view line, char separator, Cells& cells);

/// The number of cells up to the last that is not empty.
std::size_t filled_width(const Cells& cells);

/// A cell's text, with one quote for each doubled one.
std::string unescaped(std::string_view cell);

std::string_view trim(std::string_view text);

/// Holds only blanks, separators and empty quotes.
bool is_blank(std::string_view line);

/// Starts with # or %, unless with a spreadsheet's error value such as #N/A.
bool is_comment(std::string_view line);

/// NA, null, #DIV/0! and the like: what programs write where a number is missing.
bool is_placeholder(std::string_view cell);

/// Total, Mean and the like: the label of a row that a spreadsheet user adds below the points.
bool labels_summary(std::string_view cell);

}  // namespace locusfit::cli
