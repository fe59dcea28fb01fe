#include <numeric>

#include <locusfit/framework/robust/support.hpp>

namespace locusfit {
namespace {

struct Cell {
  double inside = 0, around = 0;
  double total = 0, leverage = 0;  ///< Σ d and Σ h, inside.
  double departure = 0;            ///< The square of their mean, in standard errors.
  bool is_cluttered = false;
};

/// In means that no few cells can move.
struct TypicalCell {
  explicit TypicalCell(std::span<const Cell> cells) {
    double count = 0;
    for (const Cell& cell : cells) {
      if (cell.inside == 0) continue;
      inside += binary_exponent(cell.inside);
      departure += max(binary_exponent(cell.departure), -10);
      share_around += cell.around / (cell.inside + cell.around);
      ++count;
    }
    inside = exp2(inside / count + 0.5);
    departure = max(exp2(departure / count + 0.5 + 1.83), 1.0);  // log₂ χ² averages −1.83.
    share_around = max(share_around / count, 0.02);
  }

  double inside = 0, departure = 0, share_around = 0;
};

class Cells {
 public:
  Cells(std::span<const Neighbour> neighbours, const BandSize& band, double sigma,
        double mean_leverage, bool drop_clumps) {
    for (const Neighbour& point : neighbours) {
      if (abs(point.distance) > 4 * band.natural) continue;
      if (slots_[point.cell] == 0) slots_[point.cell] = cells_.size(), cells_.emplace_back();
      Cell& cell = cells_[slots_[point.cell]];
      const double is_inside = abs(point.distance) <= band.natural ? 1 : 0;
      cell.inside += is_inside;
      cell.around += 1 - is_inside;
      cell.total += is_inside * point.distance;
      cell.leverage += is_inside * max(point.leverage, mean_leverage);
    }
    for (Cell& cell : cells_)
      cell.departure = square(cell.total / sigma) / (cell.inside * (1 + cell.leverage));

    const TypicalCell typical(cells_);
    const double volume = (1 << 2 * band.equations) - 1;
    for (Cell& cell : cells_) {
      const bool is_crossed = cell.around > max(0.1 * volume * cell.inside, 4.0) &&
                              surprise(cell.around, cell.inside, typical.share_around) > 8;
      const bool is_dense = cell.inside > 8 + 1.5 * typical.inside,
                 is_clump = cell.inside > 12 + 2.5 * typical.inside;
      const bool is_off = band.equations == 1 && cell.departure > 9 * typical.departure;
      cell.is_cluttered = is_crossed || (is_dense && is_off) || (is_clump && drop_clumps);
    }
  }

  bool any_cluttered() const { return std::ranges::any_of(cells_, &Cell::is_cluttered); }
  bool is_cluttered(const Neighbour& point) const {
    return cells_[slots_[point.cell]].is_cluttered;
  }

 private:
  std::array<std::uint16_t, cell_count> slots_{};
  std::vector<Cell> cells_{1};  ///< The first stands for every empty one.
};

}  // namespace

void keep_supported(std::vector<Neighbour>& neighbours, const BandSize& band, double sigma,
                    double mean_leverage, bool drop_clumps) {
  const Cells cells(neighbours, band, sigma, mean_leverage, drop_clumps);

  constexpr int classes = 10;
  // No leverage in a fit exceeds 1, so among few points the classes start lower.
  const double inverse_least = 1 / min(3 * mean_leverage, max(2.5 * mean_leverage, 0.45));
  const auto class_of = [&](const Neighbour& point) {
    return min(binary_exponent(point.leverage * inverse_least), classes - 1);
  };
  std::array<double, classes> inside{}, around{};
  for (const Neighbour& point : neighbours) {
    const int j = class_of(point);
    if (j < 0) continue;
    if (abs(point.distance) > band.width) {
      ++around[j];
    } else if (!cells.is_cluttered(point)) {
      ++inside[j];
    }
  }
  const double volume = pow(band.reach / band.width, band.equations) - 1;
  const double slack = min(20 * std::reduce(around.begin(), around.end()) / volume, 3.0);
  if (slack == 0 && !cells.any_cluttered()) return;
  std::erase_if(neighbours, [&](const Neighbour& point) {
    const int j = class_of(point);
    return cells.is_cluttered(point) || (j >= 0 && inside[j] < 2.5 * around[j] / volume + slack);
  });
}

}  // namespace locusfit
