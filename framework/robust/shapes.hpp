// All that a robust fit asks of a model. The rest of it is compiled once, for every model.
#pragma once

#include <locusfit/framework/function_ref.hpp>
#include <locusfit/framework/passes/consensus.hpp>
#include <locusfit/framework/subset.hpp>

namespace locusfit {

/// A shape is its working vector, in the frame of the points that it comes with.
class Shapes {
 public:
  using Shape = std::vector<double>;
  using Take = FunctionRef<void(std::span<const double>)>;

  /// What one step of least squares found.
  struct Step {
    double gain = infinity;      ///< What it took off Σ d².
    std::vector<double> root{};  ///< Of the covariance for σ = 1.
  };
  struct Lengths {
    double smallest, largest;  ///< ∞ and 0 where the model has none.
  };

  virtual ~Shapes() = default;

  virtual Frame followed(const Frame& frame) const = 0;
  /// Hands over any shapes that pass through or near the chosen points.
  virtual void propose(const PointData& data, std::span<const std::size_t> chosen,
                       Take take) const = 0;
  virtual Vec<double, band_count> count(std::span<const double> shape, const PointData& data,
                                        double widest) const = 0;
  /// Leverages are written only if there is a root.
  virtual void measure(const Shape& shape, const PointData& data, std::span<const double> root,
                       double* distances, double* leverages) const = 0;
  /// Moves the shape towards these points' fit, if that leaves it a shape.
  virtual Step refit(Shape& shape, const PointData& data, bool with_root) const = 0;
  virtual Lengths lengths(const Shape& shape) const = 0;

  int equations = 1;
  int freedom = 0;      ///< Of the parameters that are not fixed.
  int sample_size = 0;  ///< The fewest points that propose() takes.
};

}  // namespace locusfit
