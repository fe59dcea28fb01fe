// A model's example shape, points on it, and seeded noise: what every check starts from.
#pragma once

#include <random>

#include <locusfit/locusfit.hpp>

namespace locusfit::conformance {

enum class Errors { alike, weighted, correlated };

template <Model M>
class Scene {
 public:
  static constexpr int D = M::dimension, P = parameter_count<M>;
  using Points = std::vector<std::array<double, D>>;

  /// The true points cover about two thirds of the shape. `noise_share` is σ over its size.
  explicit Scene(Errors errors = Errors::alike, double noise_share = 0.005,
                 const Parameters<M>& truth = M::example())
      : shape(truth), frame(own_frame<M>(to_vec(truth), {})), sigma(noise_share * frame.scale) {
    while (std::ssize(points) < 20 + 6 * freedom<M>) {
      const auto x = feet(cloud(1))[0];
      const auto local = in_frame(x);
      if (local[0] > -0.5 && norm(local) < 1.6) points.push_back(x);
    }
    for (std::size_t i = 0; i < points.size(); ++i) add_error(errors);
    centred_ = Source<M>(checked_data(points, noise(), D), {}, Framing::exact).frame();
    truth_ = stated_for<M>(centred_, to_vec(shape), {});
  }

  /// Random points in a box around the shape.
  Points cloud(int count) {
    std::uniform_real_distribution<double> side(-1.2, 1.2);
    Points result(count);
    for (auto& x : result) {
      for (int j = 0; j < D; ++j) x[j] = frame.origin[j] + frame.scale * side(random_);
    }
    return result;
  }

  Points feet(const Points& of) const {
    const auto positions = project<M>(shape, of).positions;
    Points result(of.size());
    for (std::size_t i = 0; i < positions.size(); ++i) result[i / D][i % D] = positions[i];
    return result;
  }

  Point<M> in_frame(const std::array<double, D>& x) const {
    return make_vec<D>([&](int j) { return (x[j] - frame.origin[j]) / frame.scale; });
  }

  /// The true points with new noise, and with that noise reversed.
  std::array<Points, 2> draw_pair() {
    std::array<Points, 2> pair{points, points};
    for (std::size_t i = 0; i < points.size(); ++i) {
      const auto error = sigma * (roots_[i] * gaussian<D>());
      for (int j = 0; j < D; ++j) pair[0][i][j] += error[j], pair[1][i][j] -= error[j];
    }
    return pair;
  }
  Points draw() { return draw_pair()[0]; }

  Noise noise() const { return {.weights = weights_, .covariances = covariances_}; }

  /// A fit's parameters, aligned with the truth and in its frame.
  Values<M> estimate_of(const auto& fit) const {
    return aligned<M>(stated_for<M>(centred_, to_vec(fit.parameters), fit.frame), truth_);
  }

  /// A unit vector's error is judged in the truth's tangent space.
  Values<M> error_of(const auto& fit) const { return tangent_part(estimate_of(fit) - truth_); }

  /// The same, about the points' mean: an offset from afar takes on a unit vector's radial bias.
  Values<M> local_error_of(const auto& fit) const {
    return tangent_part(seen_from<M>(centred_, estimate_of(fit)) - seen_from<M>(centred_, truth_));
  }

  template <int N>
  Vec<double, N> gaussian() {
    return make_vec<N>([&](int) { return normal_(random_); });
  }

  Parameters<M> shape;
  Frame frame;  ///< In which the shape has size 1.
  double sigma;
  Points points;

 private:
  Values<M> tangent_part(const Values<M>& error) const {
    const auto unit = make_vec<P>([&](int i) { return is_unit(M::kinds[i]) ? truth_[i] : 0.0; });
    return error - dot(error, unit) * unit;
  }

  void add_error(Errors errors) {
    auto root = identity<D>();
    if (errors == Errors::weighted) {
      weights_.push_back(exp(0.7 * normal_(random_)));
      root = (1 / sqrt(weights_.back())) * root;
    } else if (errors == Errors::correlated) {
      const auto long_axis = normalised(gaussian<D>());
      root = exp(0.3 * normal_(random_)) * (0.5 * root + outer(long_axis, long_axis));
      for (int j = 0; j < D; ++j) {
        for (int k = j; k < D; ++k) covariances_.push_back(dot(root[j], root[k]));
      }
    }
    roots_.push_back(root);
  }

  Frame centred_;
  Values<M> truth_;  ///< As a fit of the true points would state it.
  std::mt19937_64 random_{1};
  std::normal_distribution<double> normal_;
  std::vector<Mat<double, D>> roots_;
  std::vector<double> weights_, covariances_;
};

}  // namespace locusfit::conformance
