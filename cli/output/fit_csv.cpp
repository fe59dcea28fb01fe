#include "output/fit_csv.hpp"

#include "output/csv_row.hpp"
#include "output/fit_columns.hpp"

namespace locusfit::cli {

void write_fits_csv(std::ostream& out, const Fits& fits) {
  const int frame_axes = fits.model.needs_frame ? fits.model.dimension : 0;
  CsvRow row;
  if (fits.file.is_grouped) row.add("group");
  for (const std::string& heading : fit_headings(fits.reports.front(), frame_axes))
    row.add(heading);
  row.write(out);
  for (std::size_t group = 0; group < fits.reports.size() && out; ++group) {
    if (fits.file.is_grouped) row.add(fits.file.groups[group].label);
    for (const FitCell& cell : fit_cells(fits.reports[group], frame_axes)) {
      std::visit([&](const auto& value) { row.add(value); }, cell);
    }
    row.write(out);
  }
}

}  // namespace locusfit::cli
