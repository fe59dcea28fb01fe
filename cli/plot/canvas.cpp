#include "plot/canvas.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <span>
#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "input/input_file.hpp"
#include "io/gnuplot.hpp"

namespace locusfit::cli {

/// The terminals measure pages, fonts, lines and points each in their own way.
struct PictureFormat {
  std::string_view extension, terminal;
  double units_per_pixel, font_size;
  std::string_view ending;
};

namespace {

constexpr std::array<PictureFormat, 3> formats{{
    {".svg", "svg dynamic", 1, 13, "</svg>"},
    {".png", "pngcairo fontscale 1.5 linewidth 1.5 pointscale 1.5", 1.5, 9.5,
     "IEND\xAE\x42\x60\x82"},
    {".pdf", "pdfcairo linewidth 1.5 pointscale 0.75", 1.0 / 96, 14.25, "%%EOF"},
}};

constexpr std::string_view preamble = R"(
set grid linetype -1 linecolor '#e8e8e8' linewidth 0.5
set border linecolor '#999999'
set tics nomirror scale 0 textcolor '#555555'
set format '%.13g'
unset key
set multiplot
)";

/// Octal escapes alone, so that gnuplot meets no quote, backtick or macro to act on.
std::string literal(std::string_view text) {
  std::string result = "\"";
  char last = 0;
  for (const char c : printable(text)) {
    // The SVG terminal would pass "&#x" and "]]>" on as markup; a zero-width space parts them.
    if ((last == '&' && c == '#') || (last == ']' && c == '>')) result += R"(\342\200\213)";
    result += fmt::format("\\{:03o}", static_cast<unsigned char>(c));
    last = c;
  }
  return result + '"';
}

/// Leaves room for the numbers, which are long far from the origin.
double tic_step(const Axis& axis, double pixels, bool is_level) {
  const double span = axis.high - axis.low, size = std::max(-axis.low, axis.high);
  const double digits =
      2 + std::clamp(std::log10(size), 0.0, 14.0) + std::clamp(1 - std::log10(span), 0.0, 8.0);
  return round_down_nicely(span * std::min((is_level ? 50 + 20 * digits : 90) / pixels, 0.5));
}

std::string data_lines(const Layer& layer, std::size_t dimension) {
  std::string text;
  for (const std::vector<Spot>& run : layer.runs) {
    for (const Spot& spot : run) {
      if (std::isfinite(spot[0] + spot[1] + spot[2])) {
        text += fmt::format("{}\n", fmt::join(std::span(spot).first(dimension), " "));
      }
    }
    if (!text.empty()) text += "\n\n";
  }
  return text;
}

}  // namespace

double round_down_nicely(double x) {
  const double power = std::pow(10.0, std::floor(std::log10(x)));
  return power * (x >= 5 * power ? 5 : x >= 2 * power ? 2 : 1);
}

const PictureFormat& format_of(const std::filesystem::path& file) {
  std::string extension = file.extension();
  for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  const auto format = std::ranges::find(formats, extension, &PictureFormat::extension);
  if (format != formats.end()) return *format;
  throw std::invalid_argument("--plot needs a name that ends in .svg, .png or .pdf");
}

Canvas::Canvas(const PictureFormat& format, double width, double height)
    : format_(format), width_(width), height_(height) {
  script_ = fmt::format(
      "set encoding utf8\n"
      "set terminal {} size {},{} noenhanced font 'sans-serif,{}' background 'white'{}",
      format.terminal, width * format.units_per_pixel, height * format.units_per_pixel,
      format.font_size, preamble);
}

void Canvas::draw(const Panel& panel, Box box) {
  const bool is_flat = panel.axes.size() == 2;
  // In space the margins give the cube's edge, and its corners reach further.
  if (!is_flat)
    box = {box.left + 0.15 * box.width, box.top + 0.18 * box.height, 0.7 * box.width,
           0.7 * box.height};
  script_ += fmt::format(
      "set lmargin at screen {}; set rmargin at screen {}\n"
      "set tmargin at screen {}; set bmargin at screen {}\n",
      box.left / width_, (box.left + box.width) / width_, 1 - box.top / height_,
      1 - (box.top + box.height) / height_);
  script_ += is_flat ? "set border 15; set xtics offset 0, 0.2; set ytics offset 0.3, 0\n"
                       "set xlabel offset 0, 0.5; set ylabel offset 0.5, 0\n"
                     : "set border 31; set view 65, 35; set xyplane 0\n"
                       "set xtics offset 0, -0.3; set ytics offset 1, -0.2; set zlabel rotate\n"
                       "set xlabel offset 0, -0.5; set ylabel offset 1, -0.5\n";
  for (std::size_t j = 0; j < panel.axes.size(); ++j) {
    const Axis& axis = panel.axes[j];
    const double pixels = j == 0 ? box.width : box.height;
    script_ += fmt::format(
        "set {0}range [{1:.17e}:{2:.17e}]; set {0}tics {3:e}; set {0}label {4}\n", "xyz"[j],
        axis.low, axis.high, tic_step(axis, pixels, is_flat && j == 0), literal(axis.label));
  }

  std::vector<std::string> plots;
  for (const Layer& layer : panel.layers) {
    const std::string data = data_lines(layer, panel.axes.size());
    if (data.empty()) continue;
    script_ += fmt::format("$layer{} << END\n{}END\n", plots.size(), data);
    plots.push_back(fmt::format("$layer{} with {}", plots.size(), layer.style));
    if (!layer.title.empty() && !std::ranges::contains(legend_, layer.title, &Layer::title)) {
      legend_.push_back({layer.title, layer.style});
    }
  }
  if (plots.empty()) plots.emplace_back("NaN");
  script_ += fmt::format("{} {}\n", is_flat ? "plot" : "splot", fmt::join(plots, ", "));
}

void Canvas::write(std::string_view text, double left, double middle, double size) {
  labels_ += fmt::format("set label {} at screen {}, {} font ',{}'\n", literal(text), left / width_,
                         1 - middle / height_, size * format_.font_size);
}

std::string Canvas::finish() && {
  // Empty plots carry the labels, and each entry of the legend: gnuplot would give all one width.
  script_ += labels_ +
             "unset border; unset tics; unset grid; unset xlabel; unset ylabel\n"
             "set xrange [0:1]; set yrange [0:1]; plot NaN; unset label\n";
  double left = 80;
  for (const Layer& layer : legend_) {
    script_ += fmt::format(
        "set key at screen {}, {} left center Left reverse samplen 2\n"
        "plot NaN notitle, keyentry with {} title {}\n",
        left / width_, 18 / height_, layer.style, literal(layer.title));
    left += 70 + 7 * static_cast<double>(layer.title.size());
  }
  return run_gnuplot(script_ + "unset multiplot\n", format_.ending);
}

}  // namespace locusfit::cli
