#include "input/collector.hpp"

#include <algorithm>
#include <memory>

#include <fmt/format.h>
#include <sys/mman.h>

namespace locusfit::cli {
namespace {

/// Room for `count` values, and for as many more as the rest of the file promises. Growing by
/// copies, and then by small pages, would take as long as reading the numbers.
void make_room(std::vector<double>& values, std::size_t count, double share) {
  if (count <= values.capacity()) return;
  const double growth = std::clamp(1.1 / share, 2.0, 64.0);
  std::vector<double> larger;
  larger.reserve(static_cast<std::size_t>(growth * static_cast<double>(count)));
#ifdef MADV_HUGEPAGE
  constexpr std::size_t huge_page = 1 << 21;
  void* first = larger.data();
  std::size_t size = larger.capacity() * sizeof(double);
  if (std::align(huge_page, huge_page, first, size)) madvise(first, size, MADV_HUGEPAGE);
#endif
  larger.assign(values.begin(), values.end());
  values = std::move(larger);
}

}  // namespace

Collector::Collector(const Table& table, const Columns& columns)
    : table_(table), columns_(columns) {
  file_.name = table.file;
  file_.is_grouped = columns.group.has_value();
  if (!file_.is_grouped) group_of("");

  const std::vector<std::string>& headings = table.preamble.headings;
  for (const std::size_t column : columns.coordinates) {
    const bool is_headed = !headings.empty() && !headings[column].empty();
    file_.axis_names.push_back(
        is_headed ? headings[column]
                  : axis_name(file_.axis_names.size(), columns.coordinates.size()));
  }
  for (const Line& title : table.preamble.doubtful_titles) {
    file_.warnings.push_back(fmt::format("{}:{}: {} is taken for a title, not a point", file_.name,
                                         title.number, excerpt(title.text)));
  }
  if (!columns.note.empty()) file_.warnings.push_back(file_.name + ": " + columns.note);
}

void Collector::add(const Rows& rows, std::size_t lines_above, double share) {
  marks_.merge(rows.marks);
  const std::size_t count = rows.lines.size();
  row_count_ += count + rows.skipped.size();

  // Skipped rows take their turn, so that a group keeps its place and is told of if none is left.
  auto skipped = rows.skipped.begin();
  const auto skip_until = [&](std::size_t line) {
    for (; skipped != rows.skipped.end() && skipped->line < line; ++skipped) {
      file_.skipped.push_back({lines_above + skipped->line, unescaped(skipped->label)});
      if (!skipped->label.empty()) group_of(skipped->label);
    }
  };
  if (file_.is_grouped) {
    Group* group = nullptr;
    for (std::size_t row = 0; row < count; ++row) {
      const std::size_t line = rows.lines.line_of(row), groups = file_.groups.size();
      skip_until(line);
      if (row == 0 || rows.labels[row] != rows.labels[row - 1] || file_.groups.size() != groups) {
        group = &group_of(rows.labels[row]);
      }
      copy(rows, row, row + 1, *group);
      group->lines.append(lines_above + line);
    }
  } else {
    Group& all = file_.groups.front();
    for (auto& axis : all.axes) make_room(axis, axis.size() + count, share);
    copy(rows, 0, count, all);
    all.lines.append(rows.lines, lines_above);
  }
  skip_until(SIZE_MAX);

  for (const auto& [line, label, fault] : rows.spoilt) {
    Group& group = group_of(label);
    if (group.fault.empty()) group.fault = InputError(file_.name, lines_above + line, fault).what();
  }
}

PointFile Collector::finish() && {
  if (marks_.may_group_thousands(table_.shape.separator)) {
    throw InputError(file_.name,
                     "is ambiguous: its numbers such as 1,234 or 1.234 may have thousands "
                     "separators; remove those, or write the numbers with more decimals");
  }
  if (const auto& count = table_.preamble.count; count && count->points != row_count_) {
    throw InputError(
        file_.name, count->line,
        fmt::format("the point count is {}, but {} rows follow", count->points, row_count_));
  }
  if (file_.groups.empty()) throw InputError(file_.name, "has no row with a label to group by");
  if (const std::size_t count = file_.skipped.size(); count > 0) {
    file_.warnings.push_back(
        fmt::format("{}: skipped {} of {} rows for an empty or NaN cell, {}on line {}", file_.name,
                    count, row_count_, count > 1 ? "the first " : "", file_.skipped.front().line));
  }
  return std::move(file_);
}

Group& Collector::group_of(std::string_view label) {
  const auto [entry, is_new] = group_numbers_.try_emplace(unescaped(label), file_.groups.size());
  if (is_new) {
    file_.groups.push_back({.label = entry->first});
    file_.groups.back().axes.resize(columns_.coordinates.size());
  }
  return file_.groups[entry->second];
}

void Collector::copy(const Rows& rows, std::size_t first, std::size_t last, Group& group) const {
  const auto append = [&](std::vector<double>& to, std::size_t column) {
    const std::size_t start = to.size();
    to.resize(start + last - first);
    for (std::size_t row = first; row < last; ++row)
      to[start + row - first] = rows.value(row, column);
  };
  for (std::size_t axis = 0; axis < group.axes.size(); ++axis) {
    append(group.axes[axis], columns_.coordinates[axis]);
  }
  for (const std::size_t column : columns_.weights) append(group.weights, column);
  for (std::size_t row = first; row < last && !columns_.covariances.empty(); ++row) {
    for (const std::size_t column : columns_.covariances) {
      group.covariances.push_back(rows.value(row, column));
    }
  }
}

}  // namespace locusfit::cli
