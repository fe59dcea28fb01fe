// Fixed values and bounds, in the frame of a fit.
#pragma once

#include <locusfit/framework/alignment.hpp>
#include <locusfit/framework/known/priors.hpp>
#include <locusfit/framework/status.hpp>

namespace locusfit {

/// Whether the parameter belongs to the model's one unit vector.
template <Model M>
constexpr bool in_unit_vector(int i) {
  return Constrained<M> && is_unit(M::kinds[i]) &&
         std::ranges::count(M::kinds, Kind::direction) <= M::dimension;
}

template <Model M>
Priors priors_of(const Known& known) {
  constexpr int P = parameter_count<M>;
  const auto names = parameter_names<M>();
  const auto probe = make_vec<P>([](int i) { return 0.3 + 0.1 * i; });
  const auto valid = constrained<M>(probe);
  std::vector<ParameterInfo> infos(P);
  for (int i = 0; i < P; ++i) {
    infos[i] = {names[i], M::kinds[i] == Kind::length, in_unit_vector<M>(i),
                is_position(M::kinds[i]) && valid[i] != probe[i]};
  }
  return checked_priors(known, M::name, infos);
}

template <Model M>
class Limits {
  static constexpr int P = parameter_count<M>;

 public:
  [[gnu::noinline]] Limits(const Priors& priors, const Frame& frame) {
    for (int i = 0, axis = 0; i < P; ++i) {
      const auto seen = [&](double value) {
        Values<M> alone{};
        alone[i] = value;
        return seen_from<M>(frame, alone)[i];
      };
      low[i] = seen(priors.bounds[i].low);
      high[i] = seen(priors.bounds[i].high);
      start_[i] = seen(priors.start[i]);
      if (M::kinds[i] == Kind::direction && has_kind<M>(Kind::offset)) {
        lever_[i] = frame.origin[axis++] / frame.scale;
      }
    }
  }

  /// Of measured(). A parameter is held where the two are equal.
  Values<M> low, high;

  bool holds(int i) const { return low[i] == high[i]; }

  /// The values that the limits apply to: an offset counts from the data's origin.
  double measured(const Values<M>& values, int i) const {
    return values[i] + (M::kinds[i] == Kind::offset ? dot(lever_, values) : 0);
  }

  /// How far the values lie outside, beyond rounding.
  [[gnu::noinline]] double misfit(const Values<M>& values) const {
    return norm(make_vec<P>([&](int i) {
      const double value = measured(values, i);
      return max(abs(value - std::clamp(value, low[i], high[i])) - slack(values, i), 0.0);
    }));
  }

  /// How many degrees of freedom are left.
  int freedom() const {
    int left = locusfit::freedom<M>, units = 0, held_units = 0;
    for (int i = 0; i < P; ++i) {
      left -= holds(i) ? 1 : 0;
      units += in_unit_vector<M>(i) ? 1 : 0;
      held_units += in_unit_vector<M>(i) && holds(i) ? 1 : 0;
    }
    return max(left + (units > 0 && held_units == units ? 1 : 0), 0);
  }

  /// These limits, also holding each bound that the values reach or pass.
  [[gnu::noinline]] Limits held_at(const Values<M>& values) const {
    Limits result = *this;
    for (int i = 0; i < P; ++i) {
      const double value = measured(values, i);
      if (value <= low[i] + slack(values, i))
        result.high[i] = low[i];
      else if (value >= high[i] - slack(values, i))
        result.low[i] = high[i];
    }
    return result;
  }

  /// The model's constraint, keeping to what is held.
  template <class T>
  [[gnu::noinline]] Values<M, T> settled(Values<M, T> values) const {
    // One round does, unless the constraint moves what is held. Then they take turns.
    for (int round = 0; round < 100; ++round) {
      const auto wanted = imposed(values);
      values = constrained<M>(wanted);
      double moved = 0, size = 1;
      for (int i = 0; i < P && Constrained<M>; ++i) {
        if (holds(i)) moved += autodiff::magnitude(values[i] - wanted[i]);
        size += autodiff::magnitude(values[i]);
      }
      if (!(moved > 4 * epsilon * size)) break;
    }
    return values;
  }

  /// The values, with the caller's starts in their places.
  Values<M> started(const Values<M>& values) const {
    auto result = make_vec<P>([&](int i) { return std::isnan(start_[i]) ? values[i] : start_[i]; });
    for (int i = 0; i < P; ++i) {
      if (M::kinds[i] == Kind::offset && !std::isnan(start_[i])) result[i] -= dot(lever_, result);
    }
    return result;
  }

 private:
  double slack(const Values<M>& values, int i) const {
    return 1e-12 * (1 + abs(values[i]) + (M::kinds[i] == Kind::offset ? 1e-3 * norm(lever_) : 0));
  }

  /// Sets what is held, and scales the rest of a unit vector to suit.
  template <class T>
  Values<M, T> imposed(Values<M, T> values) const {
    T loose(0.0);
    double room = 1;
    for (int i = 0; i < P; ++i) {
      if (holds(i)) values[i] = T(low[i]);
      if (in_unit_vector<M>(i) && holds(i)) room -= square(low[i]);
      if (in_unit_vector<M>(i) && !holds(i)) loose = loose + square(values[i]);
    }
    const T factor = sqrt(max(room, 0.0)) / sqrt(loose + 1e-200);
    for (int i = 0; i < P; ++i) {
      if (in_unit_vector<M>(i) && !holds(i)) values[i] = factor * values[i];
    }
    for (int i = 0; i < P; ++i) {
      if (M::kinds[i] == Kind::offset && holds(i)) values[i] = low[i] - dot(lever_, values);
    }
    return values;
  }

  Values<M> start_, lever_{};
};

/// The sets of parameters of w that may meet the limits, the nearest to them first, and of equals
/// the model's own form.
template <Model M>
[[gnu::noinline]] std::vector<Values<M>> namings(const Working<M>& w, const Limits<M>& limits) {
  constexpr int P = parameter_count<M>;
  std::vector<Values<M>> all{parameters_of<M>(w)};
  if (!is_finite(all[0])) return {};
  if constexpr (requires { M::renamings(Parameters<M>{}); }) {
    for (const auto& other : M::renamings(from_vec<Parameters<M>>(all[0])))
      all.push_back(to_vec(other));
  }
  if constexpr (has_kind<M>(Kind::direction) || has_kind<M>(Kind::coefficient)) {
    all.push_back(
        make_vec<P>([&](int i) { return turns_round(M::kinds[i]) ? -all[0][i] : all[0][i]; }));
  } else {
    for (auto& values : all) {
      const auto wanted = make_vec<P>([&](int i) {
        const double middle = (limits.low[i] + limits.high[i]) / 2;
        return std::isfinite(middle) ? middle
                                     : std::clamp(values[i], limits.low[i], limits.high[i]);
      });
      if (const auto turned = aligned<M>(values, wanted);
          limits.misfit(turned) < limits.misfit(values))
        values = turned;
    }
  }
  const auto misfit = [&](const Values<M>& values) { return limits.misfit(values); };
  std::ranges::stable_sort(all, {}, misfit);
  all.erase(std::ranges::unique(all, {}, misfit).begin(), all.end());
  return all;
}

}  // namespace locusfit
