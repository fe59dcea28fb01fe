#include "input/point_file.hpp"

#include <algorithm>
#include <exception>
#include <span>

#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <locusfit/framework/threads.hpp>

#include "input/collector.hpp"

namespace locusfit::cli {
namespace {

/// A block of lines on its way from the file to the collector.
struct Part {
  Rows rows;
  std::string buffer{};
  std::string_view text{};
  std::optional<std::size_t> line_count{};  ///< None if a line was refused.
  std::exception_ptr unreadable{};
};

/// Blocks are fetched and collected in order, and turned into numbers side by side in between.
void read_rest(LineReader& lines, const Rows& prototype, std::size_t lines_above,
               std::size_t file_size, Collector& collector) {
  std::vector<Part> parts(2 * static_cast<std::size_t>(threads()), Part{prototype});
  std::size_t fetched = 0, bytes = 0;
  bool has_failed = false;

  const auto fetch = [&](tbb::flow_control& flow) {
    Part* const part = &parts[fetched++ % parts.size()];
    part->text = {};
    try {
      if (!has_failed) part->text = lines.next_block(part->buffer);
      if (part->text.empty()) flow.stop();
    } catch (const InputError&) {
      part->unreadable = std::current_exception();  // It waits its turn behind any earlier fault.
      has_failed = true;
    }
    return part;
  };
  const auto parse = [](Part* part) {
    part->rows.restart({});
    try {
      part->line_count = part->rows.read_block(part->text, 0);
    } catch (const InputError&) {
      part->line_count.reset();
    }
    return part;
  };
  const auto collect = [&](Part* part) {
    if (part->unreadable) std::rethrow_exception(part->unreadable);
    DecimalMarks marks = collector.marks();
    marks.merge(part->rows.marks);
    if (!part->line_count || marks.are_mixed()) {
      // Read again knowing the lines above, the block throws its first fault with the right line.
      part->rows.restart(collector.marks());
      part->rows.read_block(part->text, lines_above);
    }
    bytes += part->text.size();
    collector.add(part->rows, lines_above,
                  static_cast<double>(bytes) / static_cast<double>(std::max(file_size, bytes)));
    lines_above += part->line_count.value();
  };

  using enum tbb::filter_mode;
  tbb::task_arena(threads()).execute([&] {
    tbb::parallel_pipeline(parts.size(),
                           tbb::make_filter<void, Part*>(serial_in_order, fetch) &
                               tbb::make_filter<Part*, Part*>(parallel, parse) &
                               tbb::make_filter<Part*, void>(serial_in_order, collect));
  });
}

}  // namespace

PointView Group::points() const {
  const std::vector<std::span<const double>> spans(axes.begin(), axes.end());
  return PointView(PointView::Axes(spans));
}

PointFile read_points(InputFile& source, const ReadOptions& options, std::size_t dimension) {
  check_column_counts(options.columns, dimension);
  LineReader lines(source, options.block_size);
  const Table table(lines, source.name(), options.sample_size);
  const Columns columns = find_columns(options.columns, dimension, table);

  Collector collector(table, columns);
  Rows rows(table, columns, options.skip_missing);
  for (const Line& line : std::span(table.sample).subspan(table.preamble.size)) {
    rows.read_line(line.text, line.number);
  }
  collector.add(rows, 0, 1);
  if (table.sample.size() == options.sample_size) {
    read_rest(lines, rows, table.lines_read, source.size(), collector);
  }
  return std::move(collector).finish();
}

}  // namespace locusfit::cli
