// A model's side of an accumulator. Like Fitting, it is compiled once for a model.
#pragma once

#include <locusfit/framework/accumulator.hpp>
#include <locusfit/framework/diagnosis.hpp>

namespace locusfit {

template <Model M>
class Streaming {
 public:
  /// Empty unless the model has an embedding.
  static std::optional<Embedder> embedder();

 private:
  static constexpr int W = working_size<M>;

  static WorkingMatrix<M> matrix(const std::vector<double>& entries) {
    return make_mat<W>([&](int i, int j) { return entries[i * W + j]; });
  }
  static std::vector<double> entries(const WorkingMatrix<M>& m) {
    std::vector<double> result;
    result.reserve(W * W);
    for (const auto& row : m) result.append_range(row);
    return result;
  }

  static void digest(const PointData& data, Digest& result)
    requires Embedded<M>
  {
    const Source<M> source(data, {}, Framing::rough);
    if (source.spread() == 0) {
      const auto xi = Embedding<M>::at(Point<M>{});
      result.frame = {bounding_frame(data).origin, 0};
      result.moments = result.plain_moments = entries(outer(xi, xi));
      return;
    }
    result.frame = source.frame();
    result.moments = entries(source.moments());
    result.plain_moments =
        data.is_uniform() ? result.moments : entries(unweighted_moments<M>(source.data()));
  }

  /// The matrix that takes ξ in one frame to ξ in another.
  static WorkingMatrix<M> change(const Frame& from, const Frame& to)
    requires Embedded<M>
  {
    const auto unit = identity<W>();
    return make_vec<W>([&](int i) { return Embedding<M>::substituted(unit[i], to.view_of(from)); });
  }

  static void reframe(Digest& digest, const Frame& frame)
    requires Embedded<M>
  {
    const auto t = change(digest.frame, frame);
    digest.moments = entries(congruence(t, matrix(digest.moments)));
    digest.plain_moments = entries(congruence(t, matrix(digest.plain_moments)));
    digest.frame = frame;
  }

  static Frame centred(const Digest& digest)
    requires Embedded<M>
  {
    const auto [mean, mean_square] = Embedding<M>::low_moments(matrix(digest.moments));
    Frame frame = digest.frame;
    for (int j = 0; j < M::dimension; ++j) frame.origin[j] += frame.scale * mean[j];
    frame.scale *= sqrt(max(mean_square - squared_norm(mean), 0.0));
    return frame;
  }

  /// Sums of moments are exact. Any other pass sees the sample, and is scaled up.
  static void answer(const Digest& digest, const PassType& type, const void* pass,
                     const PointData& data, std::span<double> sums)
    requires Embedded<M>
  {
    const auto t = change(digest.frame, data.frame);
    const auto count = static_cast<double>(digest.used);
    const auto moments = count * congruence(t, matrix(digest.moments));
    const auto put = [&]<int N>(const Mat<double, N>& m) {
      std::ranges::fill(sums, 0);
      add_triangle<N>(sums, [&](int i, int j) { return m[i][j]; });
    };
    if (type.name == pass_type<MomentPass<M>>.name) return put(moments);
    if (type.name == pass_type<NoiseMomentPass<M>>.name) {
      const auto& [reweighting, j, k] = *static_cast<const NoiseMomentPass<M>*>(pass);
      if (reweighting.at == Reweighting<M>::At::nowhere && j == k)
        return put(j < 0 ? moments : count * congruence(t, matrix(digest.plain_moments)));
    }
    if (type.name == pass_type<SpreadPass<M>>.name)
      return put(Embedding<M>::affine_moments(moments));

    const PointData sample = digest.sample.seen_as(data);
    type.run(pass, sample, sums);
    for (double& total : sums.first(type.size - type.maxima))
      total *= count / static_cast<double>(sample.used);
    if (type.name == pass_type<SandwichPass<M>>.name) {
      mend_residuals(static_cast<const SandwichPass<M>*>(pass)->distances.shape.w, moments, data,
                     sample, sums);
    }
  }

  /// The sample's cost is scaled by the exact Σ P². Its gradient is only its own noise, so it is
  /// made to point from Hyper's fit, which stands in for the geometric one.
  static void mend_residuals(const Working<M>& w, const WorkingMatrix<M>& moments,
                             const PointData& data, const PointData& sample, std::span<double> sums)
    requires Embedded<M>
  {
    if (sample.used == data.used) return;
    const auto count = static_cast<double>(data.used);
    const auto own =
        from_triangle<W>((count / static_cast<double>(sample.used)) * run(MomentPass<M>{}, sample));
    const double all = dot(w, moments * w), some = dot(w, own * w);
    if (min(all, some) > 1e-13 * trace(moments) * squared_norm(w))
      sums[Residuals<M>::size - 1] *= all / some;

    const auto mean = (1 / count) * moments;
    const auto hyper =
        constrained_minimum(mean, noise_constraint<M, Constraint::hyper>(data, mean));
    const auto gradient =
        from_triangle<W>(sums) * (w - (dot(w, hyper) / squared_norm(hyper)) * hyper);
    std::ranges::copy(gradient, &sums[triangle(W)]);
  }
};

template <Model M>
std::optional<Embedder> Streaming<M>::embedder() {
  if constexpr (Embedded<M>) return Embedder{M::dimension, W, digest, reframe, centred, answer};
  return {};
}

}  // namespace locusfit
