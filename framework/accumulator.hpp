// Fits of more points than memory holds, by the algebraic estimators that need only their moments.
#pragma once

#include <functional>
#include <string>

#include <locusfit/framework/function_ref.hpp>
#include <locusfit/framework/remote/remote.hpp>
#include <locusfit/framework/result.hpp>
#include <locusfit/framework/task.hpp>

namespace locusfit {

/// What is kept of some points. Matrices are row by row, and hold in the frame.
struct Digest {
  std::uint64_t given = 0, used = 0;
  double weight = 0;                    ///< Of all the points together.
  Frame frame{};                        ///< Its scale is 0 if they all coincide.
  std::vector<double> moments{};        ///< The weighted mean of ξξᵀ.
  std::vector<double> plain_moments{};  ///< The same without the weights.
  /// The distinct points whose hashes are least: a sample that no order of the chunks changes.
  Subset sample{};
};

/// What an accumulator asks of a model with an embedding.
struct Embedder {
  int dimension;
  std::size_t size;  ///< Of ξ.
  /// Sets the frame and the moments.
  void (*digest)(const PointData&, Digest&);
  /// Takes the moments to another frame.
  void (*reframe)(Digest&, const Frame&);
  /// The frame of the points' weighted mean, and their RMS distance from it.
  Frame (*centred)(const Digest&);
  /// As Remote::run().
  void (*run)(const Digest&, const PassType&, const void*, const PointData&, std::span<double>);
};

/// Takes points in any order, in constant memory.
class Stream {
 public:
  explicit Stream(const Embedder& embedder)
      : embedder_(embedder), digest_{.sample = {embedder.dimension}} {}

  /// Throws as fit() does for bad points, and has then added none of them.
  void add(const PointView& points, std::span<const double> weights = {});
  /// How many points were added.
  std::size_t size() const { return digest_.given; }

 protected:
  void merge(const Digest& more);
  /// Calls `fit` with the points as a task.
  void lend(FunctionRef<void(const Task&)> fit) const;

  Embedder embedder_;
  Digest digest_;
};

/// For a model that was chosen by name: see Registry::accumulator().
class NamedAccumulator : public Stream {
 public:
  using FitByName = std::function<Report(std::string_view estimator, const Task&)>;

  NamedAccumulator(std::string model, const Embedder& embedder, FitByName fit)
      : Stream(embedder), model_(std::move(model)), fit_(std::move(fit)) {}

  const std::string& model() const { return model_; }
  void merge(const NamedAccumulator& other);
  Report fit(std::string_view estimator = "hyper") const;

  /// All that it holds, as bytes that restore() takes.
  std::string state() const;
  void restore(const std::string& state);

 private:
  std::string model_;
  FitByName fit_;
};

}  // namespace locusfit
