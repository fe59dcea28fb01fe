#include "output/points_csv.hpp"

#include <algorithm>

#include "output/csv_row.hpp"

namespace locusfit::cli {
namespace {

/// A row of the file. A skipped one has no group, and its index is among the skipped.
struct Origin {
  std::size_t line, group, index;
};
constexpr std::size_t no_group = SIZE_MAX;

std::vector<Origin> in_file_order(const PointFile& file) {
  std::vector<Origin> rows;
  for (std::size_t group = 0; group < file.groups.size(); ++group) {
    const RowLines& lines = file.groups[group].lines;
    for (std::size_t i = 0; i < lines.size(); ++i) rows.push_back({lines.line_of(i), group, i});
  }
  for (std::size_t i = 0; i < file.skipped.size(); ++i) {
    rows.push_back({file.skipped[i].line, no_group, i});
  }
  std::ranges::sort(rows, {}, &Origin::line);
  return rows;
}

}  // namespace

void write_points_csv(std::ostream& out, const Fits& fits) {
  const PointFile& file = fits.file;
  const std::size_t dimension = fits.model.dimension;
  std::vector<Projections> feet(file.groups.size());
  for (std::size_t group = 0; group < feet.size(); ++group) {
    if (!has_parameters(fits.reports[group].status)) continue;
    feet[group] = fits.project(group, file.groups[group].points(), file.groups[group].noise());
  }

  CsvRow row;
  row.add("line");
  if (file.is_grouped) row.add("group");
  for (const char* prefix : {"", "foot_"}) {
    for (std::size_t j = 0; j < dimension; ++j) row.add(prefix + axis_name(j, dimension));
  }
  row.add("distance");
  row.add("inlier");
  row.write(out);

  for (const auto [line, group, i] : in_file_order(file)) {
    const bool is_read = group != no_group, has_foot = is_read && !feet[group].distances.empty();
    row.add(line);
    if (file.is_grouped) row.add(is_read ? file.groups[group].label : file.skipped[i].label);
    for (std::size_t j = 0; j < dimension; ++j) {
      row.add(is_read ? file.groups[group].axes[j][i] : missing);
    }
    for (std::size_t j = 0; j < dimension; ++j) {
      row.add(has_foot ? feet[group].positions[i * dimension + j] : missing);
    }
    row.add(has_foot ? feet[group].distances[i] : missing);
    row.add(is_read && fits.is_inlier(group, i) ? 1 : 0);
    row.write(out);
  }
}

}  // namespace locusfit::cli
