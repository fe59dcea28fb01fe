#pragma once

#include <locusfit/framework/known/active_set.hpp>
#include <locusfit/framework/robust/shapes.hpp>
#include <locusfit/framework/starts.hpp>

namespace locusfit {

/// `through(points, take)` calls `take` with each shape through the fewest points that fix one.
template <class M>
concept Interpolates = requires(Vec<Point<M>, fewest_points<M>> points,
                                void (*take)(Parameters<M>)) { M::through(points, take); };

template <Model M>
class ShapesOf final : public Shapes {
  static constexpr int D = M::dimension, F = locusfit::freedom<M>, W = working_size<M>,
                       K = fewest_points<M>;
  using Root = Mat<double, F, W>;

 public:
  /// Limits on coefficients hold in the final fit's frame, so the search goes without them.
  explicit ShapesOf(const Priors* priors)
      : priors_(priors != nullptr && priors->has_limits && !has_kind<M>(Kind::coefficient)
                    ? priors
                    : nullptr) {
    equations = equation_count<M>;
    freedom = F - (priors_ == nullptr ? 0 : priors_->fixed_freedom);
    sample_size = K;
  }

  Frame followed(const Frame& frame) const override { return followed_by<M>(frame); }

  void propose(const PointData& data, std::span<const std::size_t> chosen,
               Take take) const override {
    const auto offer = [&](Working<M> w) {
      if (is_shape<M>(w) && (priors_ == nullptr || draw_near(w, data, chosen))) take(w);
    };
    if (chosen.size() == K) {
      const auto points = make_vec<K>([&](int i) { return data.point<D>(chosen[i]); });
      if constexpr (Interpolates<M>) {
        return M::through(points, [&](const Parameters<M>& shape) {
          offer(to_working<M>(constrained<M>(to_vec(shape))));
        });
      } else if constexpr (Embedded<M>) {
        return offer(null_vector(make_vec<K>([&](int i) { return Embedding<M>::at(points[i]); })));
      }
    }
    for (auto w : guessed(data, chosen)) {
      if (is_shape<M>(w) && (Embedded<M> || draw_near(w, data, chosen))) offer(w);
    }
  }

  Vec<double, band_count> count(std::span<const double> shape, const PointData& data,
                                double widest) const override {
    return run_here(CountPass<M>{{working(shape)}, widest}, data);
  }

  void measure(const Shape& shape, const PointData& data, std::span<const double> root,
               double* distances, double* leverages) const override {
    const Root rows =
        root.empty() ? Root{} : make_mat<F, W>([&](int i, int k) { return root[i * W + k]; });
    run_here(MeasurePass<M>{Projector<M>(working(shape)), root.empty() ? nullptr : &rows, distances,
                            leverages},
             data);
  }

  Step refit(Shape& shape, const PointData& data, bool with_root) const override {
    const Working<M> w = working(shape);
    if (priors_ == nullptr) return step(SolverChart<M>(w), w, shape, data, with_root);
    const Limits<M> limits(*priors_, data.frame);
    const auto named = namings(w, limits);
    if (named.empty()) return {};
    Step result =
        step(ParameterChart<M>(limits.settled(named[0]), w, limits), w, shape, data, with_root);
    if (const auto moved = namings(working(shape), limits); !moved.empty()) {
      std::ranges::copy(to_working<M>(limits.held_at(moved[0]).settled(moved[0])), shape.begin());
    }
    return result;
  }

  Lengths lengths(const Shape& shape) const override {
    const auto values = parameters_of<M>(working(shape));
    return is_finite(values) ? Lengths{smallest_length<M>(values), largest_length<M>(values)}
                             : Lengths{infinity, infinity};
  }

 private:
  static Working<M> working(std::span<const double> shape) {
    return make_vec<W>([&](int k) { return shape[k]; });
  }

  /// What is left of some fixed vector at right angles to every row.
  static Working<M> null_vector(Mat<double, K, W> rows) {
    auto u = make_vec<W>([](int k) { return 1 / (1.3 + k); });
    for (int i = 0; i < K; ++i) {
      const auto scaled = (1 / squared_norm(rows[i])) * rows[i];
      for (int j = i + 1; j < K; ++j) rows[j] = rows[j] - dot(rows[j], rows[i]) * scaled;
      u = u - dot(u, rows[i]) * scaled;
    }
    return normalised(u);
  }

  static std::vector<Working<M>> guessed(const PointData& data,
                                         std::span<const std::size_t> chosen) {
    std::vector<Point<M>> points;
    for (const std::size_t i : chosen) points.push_back(data.point<D>(i));
    if constexpr (Embedded<M>) {
      const auto moments = moments_of<M>(points);
      const auto w =
          constrained_minimum(moments, isotropic_constraint<M, Constraint::taubin>(moments));
      return is_shape<M>(w) ? std::vector{w} : guesses<M>(points);
    } else {
      // A guess expects points about their mean.
      Frame centred;
      for (int j = 0; j < D && !has_kind<M>(Kind::coefficient); ++j) {
        for (const auto& x : points) centred.origin[j] += x[j] / static_cast<double>(points.size());
      }
      centred = followed_by<M>(centred);
      for (auto& x : points) x = make_vec<D>([&](int j) { return centred.coordinate(x[j], j); });
      auto starts = guesses<M>(points);
      for (auto& w : starts) w = constrained<M>(restated<M>(w, centred));
      return starts;
    }
  }

  /// A few steps towards the chosen points, within any limits.
  bool draw_near(Working<M>& w, const PointData& data, std::span<const std::size_t> chosen) const {
    constexpr int steps = 4;
    Subset subset;
    subset.assign(data, chosen);
    const PointData points = subset.seen_as(data);
    Solution<M> found;
    if (priors_ == nullptr) {
      found = Descent<M>::from(w, &orthogonal_residuals<M>, points, steps);
    } else {
      const Limits<M> limits(*priors_, data.frame);
      const auto named = namings(w, limits);
      if (!named.empty())
        found = descend_within<M>(limits, named[0], &orthogonal_residuals<M>, points, steps);
    }
    w = found.w;
    return found.residuals.has_value();
  }

  template <class Chart>
  static Step step(const Chart& chart, const Working<M>& w, Shape& shape, const PointData& data,
                   bool with_root) {
    const auto equations = chart.pull_back(orthogonal_residuals<M>(data, w), {});
    const auto factors = factor_semidefinite(equations.matrix);
    const auto z = -1.0 * factors.solve(equations.gradient);
    const Working<M> next = chart.at(z);
    if (!is_shape<M>(next) || !is_finite(next)) return {};
    std::ranges::copy(next, shape.begin());

    Step result{-dot(z, equations.gradient)};
    if (!with_root) return result;
    const auto rows = factors.forward(chart.working_tangents());
    result.root.resize(F * W);
    for (int i = 0; i < F; ++i)
      std::ranges::copy(sqrt(factors.inverse_pivots[i]) * rows[i], &result.root[i * W]);
    return result;
  }

  const Priors* priors_;
};

}  // namespace locusfit
