// The fits that locusfit is timed beside.
#pragma once

#include <span>

#include "textbook_circle.hpp"

namespace peers {

/// Out of line, in a file that is built with -march=native -ffast-math.
textbook::Circle textbook_taubin(textbook::Points points);
textbook::Circle textbook_geometric(textbook::Points points);
double sum(std::span<const double> values);

/// The RMS distance, from Taubin's start.
double ceres_circle(textbook::Points points);

enum class OpenCvFit { standard, ams, direct };

/// The major semi-axis. `xy` holds each point in turn, as floats, since OpenCV takes no doubles.
double opencv_ellipse(OpenCvFit fit, std::span<const float> xy);

}  // namespace peers
