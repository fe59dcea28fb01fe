// Every model's example shape, the example plugin's too, and noisy points on it.
#pragma once

#include <random>

#include <locusfit/locusfit.hpp>

#include "../examples/plugin/superellipse.hpp"

using SpecimenModels = decltype(locusfit::BuiltinModels{} + locusfit::List<Superellipse>{});

struct Specimen {
  std::string model;
  int dimension;
  std::vector<double> truth;
  locusfit::Frame frame;  ///< In which the shape has size 1.

  template <locusfit::Model M>
  static Specimen of() {
    const auto truth = locusfit::to_vec(M::example());
    return {std::string(M::name), M::dimension, std::vector(truth.begin(), truth.end()),
            locusfit::own_frame<M>(truth, {})};
  }

  /// On most of the shape, with σ = 0.5% of its size. The last `strays` are anywhere in its box.
  std::vector<double> draw(std::size_t n, std::mt19937_64& random, std::size_t strays = 0) const;

  locusfit::PointView view(const std::vector<double>& coordinates) const {
    return {coordinates.data(), coordinates.size() / dimension, dimension};
  }
};

const locusfit::Registry& specimen_registry();
