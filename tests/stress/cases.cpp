#include "cases.hpp"

#include <numbers>

#include <locusfit/models/rotation.hpp>

namespace locusfit::stress {
namespace {

using Point3 = Vec<double, 3>;
constexpr double pi = std::numbers::pi;

class Drawing {
 public:
  Drawing(const ModelInfo& model, std::mt19937_64& random)
      : name_(model.name), random_(random), is_flat_(model.dimension == 2) {
    scale_ = pow(10, between(-12, 12));
    const double offset = between(0, 1) < 0.5 ? 1 : pow(10, between(0, 8));
    origin_ = (scale_ * offset) * normalised(gaussian());
    turn_ = is_flat_ ? Point3{0, 0, between(-1.5, 1.5)} : 0.5 * gaussian();
    const double b = pow(10, between(-1, 0));
    axes_ =
        name_.starts_with("ellips") ? Point3{1, b, b * pow(10, between(-0.5, 0))} : Point3{1, 1, 1};
    height_ = pow(10, between(-1, 1));
  }

  double between(double low, double high) {
    return std::uniform_real_distribution(low, high)(random_);
  }
  Point3 gaussian() {
    const auto v = make_vec<3>([&](int) { return normal_(random_); });
    return {v[0], v[1], is_flat_ ? 0 : v[2]};
  }

  Frame frame() const { return {{origin_[0], origin_[1], origin_[2]}, scale_}; }
  double size() const { return scale_ * axes_[is_flat_ ? 1 : 2]; }

  /// A point of the shape, or for a polynomial one near it.
  Point3 point(double arc) {
    const double angle = between(0, arc), c = cos(angle), s = sin(angle);
    Point3 x{c, s, 0};
    if (name_ == "line" || name_ == "plane")
      x = {between(-1, 1), is_flat_ ? 0 : arc / (2 * pi) * between(-1, 1), 0};
    if (name_ == "cylinder") x[2] = height_ * between(-1, 1);
    if (name_ == "sphere" || name_ == "ellipsoid") {
      const double along = between(cos(arc / 2), 1), around = between(0, 2 * pi),
                   across = sqrt(1 - along * along);
      x = {across * cos(around), along, across * sin(around)};
    }
    return origin_ +
           scale_ * (rotation_matrix(turn_) * make_vec<3>([&](int j) { return axes_[j] * x[j]; }));
  }

  std::vector<double> truth(std::size_t count) {
    const double x = origin_[0], y = origin_[1], z = origin_[2];
    const auto n = transposed(rotation_matrix(turn_))[is_flat_ ? 1 : 2], r = scale_ * axes_;
    if (name_ == "circle") return {x, y, r[0]};
    if (name_ == "ellipse") return {x, y, r[0], r[1], turn_[2]};
    if (name_ == "line") return {n[0], n[1], dot(n, origin_)};
    if (name_ == "plane") return {n[0], n[1], n[2], dot(n, origin_)};
    if (name_ == "sphere") return {x, y, z, r[0]};
    if (name_ == "ellipsoid") return {x, y, z, r[0], r[1], r[2], turn_[0], turn_[1], turn_[2]};
    if (name_ == "circle3d" || name_ == "cylinder") return {x, y, z, n[0], n[1], n[2], r[0]};
    std::vector<double> coefficients(count);
    std::ranges::generate(coefficients, [&] { return normal_(random_); });
    coefficients.back() = 0;  // So that the shape passes nearby.
    return coefficients;
  }

 private:
  std::string name_;
  std::mt19937_64& random_;
  std::normal_distribution<double> normal_;
  bool is_flat_;
  double scale_, height_;
  Point3 origin_, turn_, axes_;
};

}  // namespace

Case draw_case(const Registry& registry, const ModelInfo& model, std::mt19937_64& random) {
  Drawing draw(model, random);
  const Frame frame = draw.frame();
  const int dimension = model.dimension;
  Case result{.truth = draw.truth(model.parameters.size()),
              .frame = {},
              .sizes = {},
              .coordinates = {},
              .dimension = dimension,
              .degrees = pow(360, sqrt(draw.between(0, 1))),
              .noise = draw.between(0, 1) < 0.1 ? 0 : pow(10, draw.between(-6, 0)) / 3,
              .rounding = epsilon * (frame.scale + hypot(frame.origin[0],
                                                         hypot(frame.origin[1], frame.origin[2])))};
  for (int i = 0; i < std::ssize(model.parameters); ++i) {
    const std::string& name = model.parameters[i];
    if (name == "radius" || name == "a" || name == "b" || name == "c") result.sizes.push_back(i);
  }

  const auto fewest =
      static_cast<double>(model.parameters.size() - (model.name == "cylinder" ? 2 : 0));
  const auto count = static_cast<std::size_t>(
      fewest * pow(3000 / fewest, pow(draw.between(0, 1), model.needs_frame ? 6 : 2)));
  for (std::size_t i = 0; i < count; ++i) {
    const Point3 x = draw.point(result.degrees * pi / 180) +
                     (model.needs_frame ? 0.3 * frame.scale : 0) * draw.gaussian();
    result.coordinates.insert(result.coordinates.end(), x.begin(), x.begin() + dimension);
  }
  if (model.needs_frame) {
    result.frame = frame;
    auto feet =
        registry.project(model.name, "exact", result.truth, frame, result.points()).positions;
    if (std::ranges::all_of(feet, [](double x) { return std::isfinite(x); }))
      result.coordinates = std::move(feet);
  }

  // A place may be measured several times, each with its own error.
  const std::size_t places = draw.between(0, 1) < 0.1 ? 1 + count / 3 : count;
  for (std::size_t i = count; i-- > 0;) {
    const Point3 error = (result.noise * draw.size()) * draw.gaussian();
    for (int j = 0; j < dimension; ++j)
      result.coordinates[i * dimension + j] =
          result.coordinates[i % places * dimension + j] + error[j];
  }
  return result;
}

}  // namespace locusfit::stress
