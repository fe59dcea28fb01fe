#include <locusfit/framework/points.hpp>

namespace locusfit {

PointView::PointView(Axes axes) : dimension_(checked_dimension(std::ssize(axes))) {
  size_ = axes[0].size();
  for (int j = 0; j < dimension_; ++j) {
    if (axes[j].size() != size_) {
      throw std::invalid_argument("the arrays of coordinates differ in length");
    }
    axes_[j] = axes[j].data();
  }
}

void PointView::refuse_dimension(std::ptrdiff_t dimension) {
  throw std::invalid_argument("a point has 1 to " + std::to_string(max_dimension) +
                              " coordinates, not " + std::to_string(dimension) +
                              "; a matrix holds one point in each row");
}

}  // namespace locusfit
