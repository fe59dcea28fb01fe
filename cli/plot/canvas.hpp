// A picture laid out in pixels from its top left, and drawn by gnuplot. Every text may be the
// user's; only a layer's `style` is gnuplot's own language.
#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <vector>

namespace locusfit::cli {

using Spot = std::array<double, 3>;  ///< A flat panel ignores the third coordinate.

struct Box {
  double left, top, width, height;
};

struct Layer {
  std::string title;                      ///< For the legend.
  std::string style;                      ///< What follows `with`.
  std::vector<std::vector<Spot>> runs{};  ///< Each is a line, a polygon or some points.
};

struct Axis {
  std::string label;
  double low, high;
};

struct Panel {
  std::vector<Axis> axes;  ///< Two, or three for a view in space.
  std::vector<Layer> layers;
};

/// The greatest number up to x that is 1, 2 or 5 times a power of ten.
double round_down_nicely(double x);

struct PictureFormat;

/// By the file's extension. Throws std::invalid_argument unless it is .svg, .png or .pdf.
const PictureFormat& format_of(const std::filesystem::path& file);

class Canvas {
 public:
  Canvas(const PictureFormat& format, double width, double height);

  /// The axes' numbers and labels lie outside the box.
  void draw(const Panel& panel, Box box);
  /// `size` is relative to that of the axes' labels.
  void write(std::string_view text, double left, double middle, double size = 1);

  /// The file's bytes, with a legend at its foot of the layers that were drawn.
  std::string finish() &&;

 private:
  const PictureFormat& format_;
  double width_, height_;
  std::string script_, labels_;
  std::vector<Layer> legend_;
};

}  // namespace locusfit::cli
