#include "studies/report/figure.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/gnuplot.hpp"

namespace locusfit::studies {
namespace {

constexpr int full_width = 960, panel_height = 360;

// Okabe and Ito's colours, which colour-blind readers can tell apart.
constexpr const char* preamble = R"(
set linetype 1 linecolor '#0072b2' linewidth 1.5 pointtype 7 pointsize 0.55
set linetype 2 linecolor '#d55e00' linewidth 1.5 pointtype 5 pointsize 0.55
set linetype 3 linecolor '#009e73' linewidth 1.5 pointtype 9 pointsize 0.7
set linetype 4 linecolor '#cc79a7' linewidth 1.5 pointtype 13 pointsize 0.7
set linetype 5 linecolor '#e69f00' linewidth 1.5 pointtype 11 pointsize 0.7
set linetype 6 linecolor '#56b4e9' linewidth 1.5 pointtype 6 pointsize 0.7
set linetype 7 linecolor '#666666' linewidth 1.5 pointtype 4 pointsize 0.7
set linetype cycle 7
set grid linetype -1 linecolor '#e6e6e6' linewidth 0.5
set tics nomirror out scale 0.5, 0
set xtics offset 0, 0.3
set xlabel offset 0, 0.8
set title offset 0, -0.6 font ',14'
set border 3
set lmargin 11
set rmargin 2
set style fill solid 0.85 noborder
)";

/// Undoes whatever the last panel's setup may have done.
constexpr const char* defaults =
    "unset logscale; set format; set autoscale; set xtics autofreq; set size noratio; "
    "set offsets 0, 0, 0, 0; set key inside top left vertical Left reverse samplen 2 noenhanced";

/// Between single quotes gnuplot runs and expands nothing, so only they and line ends must go.
std::string quoted(const std::string& text) {
  std::string result = "'";
  for (const char c : text) {
    const bool control = static_cast<unsigned char>(c) < ' ';
    result += c == '\'' ? "’" : std::string(1, control ? ' ' : c);
  }
  return result + "'";
}

std::string data_lines(const Series& series) {
  std::string text;
  for (const auto& row : series.rows) {
    if (!std::ranges::all_of(row, [](double x) { return std::isfinite(x); })) continue;
    text += fmt::format("{:.6g}\n", fmt::join(row, " "));
  }
  return text;
}

std::string commands(const Panel& panel) {
  std::string data;
  std::vector<std::string> plots, tics;
  for (const Series& series : panel.series) {
    const std::string lines = data_lines(series);
    if (lines.empty()) continue;
    data += fmt::format("$series{} << END\n{}END\n", plots.size(), lines);
    plots.push_back(fmt::format("$series{} title {} with {} linetype {}", plots.size(),
                                quoted(series.title), series.style,
                                series.type < 0 ? -1 : series.type + 1));
  }
  if (plots.empty()) return "\nset multiplot next\n";

  tics.reserve(panel.categories.size());
  for (const auto& name : panel.categories) {
    tics.push_back(fmt::format("{} {}", quoted(name), tics.size()));
  }
  return fmt::format(
      "\n{}{}\nset title {} noenhanced\nset xlabel {} noenhanced\nset ylabel {} noenhanced\n"
      "{}{}\nplot {}\n",
      data, defaults, quoted(panel.title), quoted(panel.x_label), quoted(panel.y_label),
      tics.empty() ? "" : fmt::format("set xtics noenhanced ({})\n", fmt::join(tics, ", ")),
      panel.setup, fmt::join(plots, ", \\\n     "));
}

}  // namespace

std::string to_gnuplot(const Figure& figure) {
  const int count = std::max(static_cast<int>(figure.panels.size()), 1),
            columns = std::min(figure.columns, count), rows = (count + columns - 1) / columns;
  std::string script = fmt::format(
      "# gnuplot {0}.gp > {0}.svg\nset encoding utf8\n"
      "set terminal svg size {1},{2} dynamic font 'Helvetica,13' background 'white'\n"
      "{3}set multiplot layout {4},{5}\n",
      figure.name, columns * full_width / figure.columns, rows * panel_height, preamble, rows,
      columns);
  for (const Panel& panel : figure.panels) script += commands(panel);
  return script + "\nunset multiplot\n";
}

Drawing draw(const std::filesystem::path& script) {
  std::ostringstream text;
  text << std::ifstream(script).rdbuf();
  try {
    return {run_gnuplot(text.str(), "</svg>"), ""};
  } catch (const std::runtime_error& failure) {
    return {"", failure.what()};
  }
}

}  // namespace locusfit::studies
