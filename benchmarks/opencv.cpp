#include <opencv2/imgproc.hpp>

#include "peers.hpp"

namespace peers {

double opencv_ellipse(OpenCvFit fit, std::span<const float> xy) {
  const cv::Mat points(static_cast<int>(xy.size() / 2), 1, CV_32FC2, const_cast<float*>(xy.data()));
  const cv::RotatedRect box = fit == OpenCvFit::standard ? cv::fitEllipse(points)
                              : fit == OpenCvFit::ams    ? cv::fitEllipseAMS(points)
                                                         : cv::fitEllipseDirect(points);
  return std::max(box.size.width, box.size.height) / 2;
}

}  // namespace peers
