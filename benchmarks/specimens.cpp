#include "specimens.hpp"

using namespace locusfit;

const Registry& specimen_registry() {
  static const Registry registry = [] {
    Registry result = builtin_registry();
    result.load_plugin(PLUGIN);
    return result;
  }();
  return registry;
}

std::vector<double> Specimen::draw(std::size_t n, std::mt19937_64& random,
                                   std::size_t strays) const {
  std::uniform_real_distribution<double> side(-1.2, 1.2);
  const auto in_box = [&](int j) { return frame.origin[j] + frame.scale * side(random); };

  std::vector<double> places, cloud(64 * dimension);
  while (places.size() < min<std::size_t>(n, 4096) * dimension) {
    for (int i = 0; i < std::ssize(cloud); ++i) cloud[i] = in_box(i % dimension);
    const auto feet = specimen_registry().project(model, "exact", truth, Frame{}, view(cloud));
    for (auto x = feet.positions.begin(); x != feet.positions.end(); x += dimension) {
      double squared = 0;
      for (int j = 0; j < dimension; ++j) squared += square(frame.coordinate(x[j], j));
      if (frame.coordinate(x[0], 0) > -0.8 && squared < 2.5)
        places.insert(places.end(), x, x + dimension);
    }
  }

  std::normal_distribution<double> noise(0, 0.005 * frame.scale);
  std::vector<double> points(n * dimension);
  for (std::size_t i = 0; i < points.size(); ++i) {
    points[i] = i < (n - strays) * dimension ? places[i % places.size()] + noise(random)
                                             : in_box(static_cast<int>(i % dimension));
  }
  return points;
}
