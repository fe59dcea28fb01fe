// The lowest minimum within limits. They can leave several where the free fit has one: a known
// radius fits a short arc from either side.
#pragma once

#include <locusfit/framework/known/active_set.hpp>
#include <locusfit/framework/sample.hpp>
#include <locusfit/framework/starts.hpp>

namespace locusfit {

template <Model M>
class LimitedSearch {
  static constexpr int P = parameter_count<M>;

 public:
  LimitedSearch(const Source<M>& source, const Limits<M>& limits, Objective<M> objective,
                int max_iterations)
      : source_(source), limits_(limits), objective_(objective), max_iterations_(max_iterations) {}

  [[gnu::noinline]] Solution<M> lowest() {
    const bool has_start = source_.priors()->has_start;
    std::vector<Values<M>> starts;
    if constexpr (Embedded<M>) {
      add_namings(taubin_start(source_), starts);
      if (!starts.empty() && !has_start) {
        const bool is_nearest =
            starts.size() == 1 || 3 * limits_.misfit(starts[0]) < limits_.misfit(starts[1]);
        const auto first = descend(starts[0], source_.data());
        if (is_nearest && is_sure(first)) return in_own_form(first);
      }
    }

    const Sample<M::dimension> sample(source_.data());
    for (const auto& guess : likely_starts(source_, sample.points())) add_namings(guess, starts);
    if (starts.empty()) starts.push_back(random_start<M>(source_.spread(), 0));
    if (has_start) starts.insert(starts.begin(), given_start(source_, starts[0]));
    for (const auto& start : starts) scout(start, sample);
    if (best_ && best_->named) scout(mirrored(*best_->named), sample);
    if (!best_->named || !is_sure(*best_)) {
      for (int i = 0; i < 16; ++i) scout(random_start<M>(size_of_starts(i), i), sample);
      if (best_->named) scout(mirrored(*best_->named), sample);
    }
    return best_->named ? in_own_form(winner(sample)) : *best_;
  }

 private:
  Solution<M> descend(const Values<M>& start, const PointData& data) const {
    return descend_within(limits_, start, objective_, data, max_iterations_);
  }

  void add_namings(const Working<M>& w, std::vector<Values<M>>& starts) const {
    if (is_shape<M>(w)) starts.append_range(namings(w, limits_));
  }

  bool is_sure(const Solution<M>& minimum) const {
    if (!minimum.named || may_be_local(source_, minimum)) return false;
    // The mirror image of a flat arc costs about n times the square of this more.
    const double bend = square(source_.spread()) / largest_length<M>(*minimum.named);
    return source_.count() * square(bend) > 500 * square(noise(minimum, source_.count()));
  }

  /// The points' own size and, in turn, that of the best shape so far.
  double size_of_starts(int i) const {
    return max(source_.spread(), i % 2 == 0 && best_->named ? largest_length<M>(*best_->named) : 0);
  }

  /// Through the points' mean.
  static Values<M> mirrored(const Values<M>& values) {
    return make_vec<P>([&](int i) { return is_position(M::kinds[i]) ? -values[i] : values[i]; });
  }

  /// How far apart two minima place the shape, in standard errors of the first for σ = 1.
  double separation(const Solution<M>& a, const Solution<M>& b) const {
    const auto variances =
        Uncertainty<M>({*a.named, a.w, limits_.held_at(*a.named)}, a.residuals->matrix).variances();
    double squared = 0, variance = 1e-300;
    for (int i = 0; i < P; ++i) {
      if (!is_position(M::kinds[i])) continue;
      squared += square((*a.named)[i] - (*b.named)[i]);
      variance += variances[i];
    }
    return squared < square(1e-4 * source_.spread()) ? 0 : sqrt(squared / variance);
  }

  double noise(const Solution<M>& minimum, double count) const {
    const double dof = source_.dof() - (source_.count() - count) * equation_count<M>;
    const double scatter = sqrt(cost_of(minimum) / max(dof, 1.0));
    return max({scatter, source_.sigma().value_or(0), 100 * source_.resolution()});
  }

  bool is_elsewhere(const Solution<M>& a, const Solution<M>& b, double count) const {
    return a.named && b.named && separation(a, b) > 5 * noise(a, count);
  }

  /// Keeps the lowest minimum on the sample, and the lowest that lies elsewhere.
  void scout(const Values<M>& start, const Sample<M::dimension>& sample) {
    const auto count = static_cast<double>(sample.points().size());
    Solution<M> found = descend(start, sample.data());
    if (!best_) return void(best_ = found);
    if (improves(found, best_)) std::swap(found, *best_);
    if (second_ && !is_elsewhere(*best_, *second_, count)) second_.reset();
    if (found.verdict.ok() && is_elsewhere(*best_, found, count) && improves(found, second_)) {
      second_ = found;
    }
  }

  Solution<M> winner(const Sample<M::dimension>& sample) {
    if (source_.data().used > sample.limit) {
      best_ = descend(*best_->named, source_.data());
      if (second_) second_ = descend(*second_->named, source_.data());
      if (second_ && improves(*second_, best_)) std::swap(best_, second_);
    }
    const double count = source_.count();
    if (second_ && best_->verdict.ok() && is_elsewhere(*best_, *second_, count) &&
        cost_of(*second_) - cost_of(*best_) < 12 * square(noise(*best_, count))) {
      best_->verdict = verdicts::two_places(M::name);
    }
    return *best_;
  }

  /// With its axes sorted and its angles wrapped, as far as the limits allow.
  Solution<M> in_own_form(Solution<M> minimum) const {
    if (!minimum.named) return minimum;
    const auto all = namings(minimum.w, limits_);
    if (!all.empty() && limits_.misfit(all[0]) < 1e-9) {
      minimum.named = limits_.held_at(all[0]).settled(all[0]);
    }
    return minimum;
  }

  const Source<M>& source_;
  Limits<M> limits_;
  Objective<M> objective_;
  int max_iterations_;
  std::optional<Solution<M>> best_, second_;
};

}  // namespace locusfit
