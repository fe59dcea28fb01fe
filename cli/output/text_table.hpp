#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace locusfit::cli {

using Row = std::vector<std::string>;

/// The value in an fmt format, or `absent` for NaN.
std::string figure(double value, std::string_view format, std::string_view absent = "-");

/// Sets so many columns left, and the rest right. The first row is the header, and no other is
/// longer. A column that has nothing under its heading is left out.
std::string table(const std::vector<Row>& rows, std::size_t set_left = 1);

}  // namespace locusfit::cli
