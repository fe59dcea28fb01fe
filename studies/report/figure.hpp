// A figure, and the gnuplot script that draws it. Titles, labels and categories may be any text.
// `style` and `setup` are gnuplot's own language, so nothing of the user's may go into them.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace locusfit::studies {

struct Series {
  std::string title;                        ///< Empty for no entry in the legend.
  std::string style;                        ///< What follows `with`.
  int type = 0;                             ///< Picks a colour and a marker; negative for black.
  std::vector<std::vector<double>> rows{};  ///< Those that are not finite are left out.
};

struct Panel {
  std::string title, x_label, y_label;
  std::string setup{};
  std::vector<Series> series{};
  std::vector<std::string> categories{};  ///< Labels for x = 0, 1, ….
};

struct Figure {
  std::string name;  ///< Its files', without the extension.
  std::string caption;
  std::vector<Panel> panels{};
  int columns = 2;
};

inline const std::string log_x = "set logscale x; set format x '10^{%T}'; ",
                         log_y = "set logscale y; set format y '10^{%T}'; ";

/// The script holds its data, and prints SVG.
std::string to_gnuplot(const Figure& figure);

struct Drawing {
  std::string svg;
  std::string problem;  ///< Why there is no SVG.
};

Drawing draw(const std::filesystem::path& script);

}  // namespace locusfit::studies
