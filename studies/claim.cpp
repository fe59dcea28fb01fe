#include "studies/claim.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace locusfit::studies {

Ruling between(const Measured& measured, double low, double high) {
  const auto [value, error] = measured;
  if (value - 2 * error >= low && value + 2 * error <= high) return Ruling::holds;
  if (value + 3 * error < low || value - 3 * error > high) return Ruling::fails;
  return Ruling::undecided;
}

Ruling overall(const std::vector<Ruling>& cases) {
  const auto some = [&](Ruling ruling) { return std::ranges::contains(cases, ruling); };
  if (some(Ruling::partly) || (some(Ruling::holds) && some(Ruling::fails))) {
    return Ruling::partly;
  }
  if (some(Ruling::fails)) return Ruling::fails;
  return cases.empty() || some(Ruling::undecided) ? Ruling::undecided : Ruling::holds;
}

std::string_view to_string(Ruling ruling) {
  constexpr std::array names{"holds", "partly holds", "fails", "undecided"};
  return names.at(static_cast<std::size_t>(ruling));
}

std::string count_rulings(const std::vector<Ruling>& rulings) {
  using enum Ruling;
  std::vector<std::string> counts;
  for (const Ruling ruling : {holds, partly, fails, undecided}) {
    const auto count = std::ranges::count(rulings, ruling);
    if (count > 0) counts.push_back(fmt::format("{} ({})", to_string(ruling), count));
  }
  return fmt::to_string(fmt::join(counts, ", "));
}

std::string count_rulings(const std::vector<Claim>& claims) {
  std::vector<Ruling> rulings(claims.size());
  std::ranges::transform(claims, rulings.begin(), &Claim::ruling);
  return count_rulings(rulings);
}

void Cases::add(Ruling ruling, double badness, std::string description) {
  rulings_.push_back(ruling);
  if (!std::isnan(worst_) && !(badness > worst_)) return;
  worst_ = badness;
  description_ = std::move(description);
}

Claim Cases::claim(std::string statement, std::string test) const {
  return {std::move(statement),
          rulings_.empty()
              ? "The settings leave out every case."
              : fmt::format("Cases: {}. The worst is {}.", count_rulings(rulings_), description_),
          std::move(test), overall(rulings_)};
}

std::string rounded(double number) {
  if (std::isnan(number)) return "not measured";
  const double size = std::abs(number);
  return size >= 100 && size < 1e6 ? fmt::format("{:.0f}", number) : fmt::format("{:.3g}", number);
}

std::string rounded(const Measured& measured) {
  const auto [value, error] = measured;
  if (!std::isfinite(value + error) || error < 1e-6) return rounded(value);
  const int decimals = std::max(0, -static_cast<int>(std::floor(std::log10(error / 3))));
  return fmt::format("{:.{}f} ± {:.{}f}", value, decimals, error, decimals);
}

std::string rounded(const std::vector<Measured>& cases) {
  double least = missing, greatest = missing;
  for (const Measured& one : cases) {
    least = std::fmin(least, one.value);
    greatest = std::fmax(greatest, one.value);
  }
  const std::string from = rounded(least), to = rounded(greatest);
  return from == to ? from : from + " to " + to;
}

}  // namespace locusfit::studies
