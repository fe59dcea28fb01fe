// A model's side of a simulation. Like Fitting, it is compiled once for a model.
#pragma once

#include <locusfit/framework/fitting.hpp>
#include <locusfit/framework/projection/project.hpp>
#include <locusfit/framework/simulation/design.hpp>

namespace locusfit {

/// `trace(parameters, share, arc)` gives the point that share of the way along an arc, in radians.
template <class M>
concept Traceable = requires(Parameters<M> parameters) {
  { M::trace(parameters, 0.0, 0.0) } -> std::same_as<Point<M>>;
};

/// Points equally spaced on an arc. Both ends are included, except on a full turn.
template <Traceable M>
std::vector<double> trace(const Parameters<M>& shape, std::size_t count, double degrees) {
  if (!(degrees > 0 && degrees <= 360))
    throw std::invalid_argument("an arc is above 0 and at most 360 degrees");
  const auto valid = from_vec<Parameters<M>>(constrained<M>(checked_shape<M>(shape)));
  const double steps = max(static_cast<double>(count) - (degrees < 360 ? 1 : 0), 1.0);
  std::vector<double> points;
  for (std::size_t i = 0; i < count; ++i) {
    const auto x =
        M::trace(valid, static_cast<double>(i) / steps, degrees * std::numbers::pi / 180);
    points.append_range(x);
  }
  return points;
}

template <Model M>
struct Simulating {
  static Design design(const Parameters<M>& shape, const std::optional<Frame>& stated,
                       const PointView& near);
  static Status trial(typename Fitting<M>::Solver solver, Framing framing,
                      const Consensus* consensus, const Design& design, const PointView& points,
                      double* errors, double* std_errors);
  /// Turns an estimate's parameters into their errors. `stated` is the frame of any coefficients.
  static void score(const Design& design, const std::optional<Frame>& stated, double* values);
};

template <Model M>
Design Simulating<M>::design(const Parameters<M>& shape, const std::optional<Frame>& stated,
                             const PointView& near) {
  constexpr int D = M::dimension;
  Design design{.dimension = D, .equations = equation_count<M>, .names = parameter_names<M>()};
  design.points = project<M>(shape, near, {}, {}, stated).positions;
  const PointView points(design.points.data(), near.size(), D);
  if (points.size() < std::size_t{fewest_points<M>}) {
    throw std::invalid_argument(
        verdicts::too_few_points(M::name, points.size(), fewest_points<M>).message);
  }
  if (!std::ranges::all_of(design.points, [](double x) { return std::isfinite(x); })) {
    throw std::invalid_argument("some point has no nearest point on the true shape");
  }
  const Source<M> source(PointData{points}, {}, Framing::exact);
  if (source.spread() == 0) throw std::invalid_argument("the true points all coincide");
  design.dof = static_cast<std::size_t>(source.dof());
  design.frame = source.frame();

  const auto w = working_in<M>(design.frame, stated_for<M>(design.frame, to_vec(shape), stated));
  const auto truth = restated<M>(parameters_of<M>(w), design.frame);
  const auto bound =
      Fitting<M>::kcr_bound(from_vec<Parameters<M>>(truth), design.frame, points, {});
  design.truth.assign(truth.begin(), truth.end());
  for (int i = 0; i < parameter_count<M>; ++i) design.kcr.push_back(sqrt(bound(i, i)));

  for (std::size_t i = 0; i < points.size(); ++i) {
    const auto x = source.data().template point<D>(i);
    for (const auto& normal : normals(Locus<M>{w}.linearise(x).gradients, Isotropic{}).rows) {
      design.normals.append_range(normal);
    }
  }
  return design;
}

template <Model M>
Status Simulating<M>::trial(typename Fitting<M>::Solver solver, Framing framing,
                            const Consensus* consensus, const Design& design,
                            const PointView& points, double* errors, double* std_errors) {
  const Fit<M> fit = Fitting<M>::fit(solver, framing, {.data = {points}, .consensus = consensus});
  if (has_parameters(fit.status)) {
    std::ranges::copy(to_vec(fit.parameters), errors);
    score(design, fit.frame, errors);
    std::ranges::copy(to_vec(fit.std_errors), std_errors);
  }
  return fit.status;
}

template <Model M>
void Simulating<M>::score(const Design& design, const std::optional<Frame>& stated,
                          double* values) {
  const auto truth = make_vec<parameter_count<M>>([&](int i) { return design.truth[i]; });
  const auto estimate = make_vec<parameter_count<M>>([&](int i) { return values[i]; });
  std::ranges::copy(aligned<M>(stated_for<M>(design.frame, estimate, stated), truth) - truth,
                    values);
}

/// True points for a simulation: the nearest on the shape to those given. `frame` is that of a
/// polynomial's coefficients.
template <Model M>
Design design_of(const Parameters<M>& shape, const PointView& near,
                 const std::optional<Frame>& frame = {}) {
  return Simulating<M>::design(shape, frame, near);
}

template <Model M, EstimatorFor<M> E>
Trial trial_of(const E& estimator) {
  return [estimator](const Design& design, const PointView& points, double* errors,
                     double* std_errors) {
    return Simulating<M>::trial([&](const Source<M>& source) { return solve(estimator, source); },
                                framing_of<E>(), consensus_of(estimator), design, points, errors,
                                std_errors);
  };
}

}  // namespace locusfit
