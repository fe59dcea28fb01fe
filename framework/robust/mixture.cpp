#include <array>

#include <boost/math/special_functions/gamma.hpp>

#include <locusfit/framework/robust/counting.hpp>
#include <locusfit/framework/robust/mixture.hpp>
#include <locusfit/framework/status.hpp>

namespace locusfit {
namespace {

constexpr boost::math::policies::policy<boost::math::policies::promote_double<false>> in_doubles;

double log_choices(double n, double k) {
  const auto log_factorial = [](double x) { return boost::math::lgamma(x + 1, in_doubles); };
  return log_factorial(n) - log_factorial(k) - log_factorial(n - k);
}

}  // namespace

double Mixture::background(const Band& band) const {
  return min(band.shell / ((1 << equations_) - 1), 0.75 * band.count);
}

double Mixture::kept_variance(double multiple) const {
  if (!(multiple < 7)) return 1;
  const double half = 0.5 * equations_, x = 0.5 * square(max(multiple, 0.1));
  return boost::math::gamma_p(half + 1, x, in_doubles) / boost::math::gamma_p(half, x, in_doubles);
}

double Mixture::even_square(const Band& band) const {
  return square(band.width) * equations_ / (equations_ + 2);
}

double Mixture::noise(const Band& band, double sigma) const {
  const double dof = band.count * equations_ - freedom_;
  if (dof < 1) return missing;
  // With few points, those in the shell are as likely the noise's own tail.
  const double strays = max(background(band) - sqrt(background(band)) * (dof < 100 ? 1 : 0), 0.0);
  const double squares = max(band.squares - strays * even_square(band), band.squares / 4);
  return sqrt(squares / (max(dof - strays * equations_, dof / 4) *
                         kept_variance(max(band.width / sigma, 2.5))));
}

double Mixture::best_width(const Band& band, double sigma) const {
  const double dof = max(band.count * equations_ - freedom_, 1.0);
  const double odds = 2.4 * band.count / max(background(band), 0.1);
  const double squared = max(9.0, 2 * log(odds)) + 2.8 * (equations_ - 1);
  // The last factor takes the normal quantile to about Student's.
  return sigma * sqrt(squared) * (1 + 2.5 / dof + 9 / square(dof));
}

Mixture::Correction Mixture::correction(const Band& band, double sigma) const {
  const double dof = band.count * equations_ - freedom_, strays = background(band);
  if (dof < 1 || !(band.squares > 0)) return {1, 1};
  // A band that the caller made wide may hold more scatter than the narrow core shows.
  const double excess = band.squares - (strays + 2 * sqrt(strays)) * even_square(band);
  const double variance = max(square(sigma), excess / dof);
  const double factor = sqrt(variance * dof / band.squares);
  const double pull = (band.count - strays) * kept_variance(band.width / sqrt(variance));
  // In a band narrower than the noise, the shell is the noise's own tail.
  const double least_pull =
      band.width < 2.5 * sigma ? 0.8 * band.count * kept_variance(band.width / sigma) : 0;
  return {factor, band.count / max(pull, least_pull) / factor};
}

bool stands_out(std::span<const double> distances, double width, double reach, int equations,
                int freedom) {
  // Shell j runs out to 2ʲ widths.
  constexpr int shells = 16;
  std::array<std::array<int, shells + 2>, 2> counts{};
  const double inverse = 1 / width;
  for (const double distance : distances) {
    ++counts[distance < 0 ? 1 : 0]
            [std::clamp(binary_exponent(distance * inverse) + 1, 0, shells + 1)];
  }
  const auto n = static_cast<double>(distances.size());
  const double k = counts[0][0] + counts[1][0], fixing = static_cast<double>(freedom) / equations;
  const double tries = min(log_choices(n, fixing), log_choices(n, k)) + 3.5;

  std::array<double, 2> sides{};
  for (int j = 1; j <= shells && (j == 1 || ldexp(width, j - 1) < reach); ++j) {
    sides = {sides[0] + counts[0][j], sides[1] + counts[1][j]};
    const double outer = j == 1 ? 2 : min(ldexp(1.0, j), reach / width);
    const double volume = (pow(outer, equations) - 1) / (equations == 1 ? 2 : 1),
                 denser = max(sides[0], sides[1]);
    // A background is never quite even, and thins out towards its edge.
    if (denser > 10 && 1.5 * denser > k * volume) return false;
    if (surprise(k - fixing, denser, 1.25 / (1.25 + volume)) > tries) return true;
  }
  return false;
}

}  // namespace locusfit
