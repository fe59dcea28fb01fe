#include "input/point_file.hpp"

#include <algorithm>
#include <iterator>
#include <span>

#include <fmt/core.h>

#include "input/table.hpp"

namespace locusfit::cli {

void RowLines::append(std::size_t line) {
  if (runs_.empty() || line - runs_.back().first_line != rows_ - runs_.back().first_row) {
    runs_.push_back({rows_, line});
  }
  ++rows_;
}

std::size_t RowLines::line_of(std::size_t row) const {
  const Run& run = *std::prev(std::ranges::upper_bound(runs_, row, {}, &Run::first_row));
  return run.first_line + (row - run.first_row);
}

PointView PointFile::points() const {
  const std::vector<std::span<const double>> spans(axes.begin(), axes.end());
  return PointView(PointView::Axes(spans));
}

InputError PointFile::locate(const InvalidPoint& invalid) const {
  return {name, lines.line_of(invalid.index), invalid.fault};
}

PointFile read_points(Source& source, const ColumnNames& names, std::size_t dimension) {
  check_column_counts(names, dimension);
  Table table(source);
  const Columns columns = find_columns(names, dimension, table);

  PointFile file;
  file.name = source.name();
  file.axes.resize(dimension);
  while (table.next_row()) {
    for (std::size_t axis = 0; axis < dimension; ++axis) {
      file.axes[axis].push_back(table.number(columns.coordinates[axis]));
    }
    for (const auto column : columns.weights) file.weights.push_back(table.number(column));
    for (const auto column : columns.covariances) file.covariances.push_back(table.number(column));
    file.lines.append(table.line_number());
  }

  for (const Line& title : table.preamble().doubtful_titles) {
    file.warnings.push_back(fmt::format("{}:{}: {} is taken for a title, not a point", file.name,
                                        title.number, excerpt(title.text)));
  }
  if (!columns.note.empty()) file.warnings.push_back(file.name + ": " + columns.note);
  return file;
}

}  // namespace locusfit::cli
