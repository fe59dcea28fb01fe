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
    double count = 0, points = 0;
    for (const Cell& cell : cells) points += cell.inside;
    few = max(points / 2000, 1.0);
    for (const Cell& cell : cells) {
      if (cell.inside == 0) continue;
      // Many points also reach the cells that hold only a sliver of the band.
      const double weight = min(cell.inside / few, 1.0);
      inside += weight * binary_exponent(cell.inside);
      departure += weight * max(binary_exponent(cell.departure), -10);
      share_around += cell.inside * cell.around / (cell.inside + cell.around);
      count += weight;
    }
    inside = exp2(inside / count + 0.5) / few;
    departure = max(exp2(departure / count + 0.5 + 1.83), 1.0);  // log₂ χ² averages −1.83.
    share_around = max(share_around / points, 0.02);
  }

  double inside = 0, departure = 0, share_around = 0;
  double few = 1;  ///< The unit of `inside`: one point, or one in 2,000 where that is more.
};

class Cells {
 public:
  Cells(std::span<const Neighbour> neighbours, const BandSize& band, double sigma,
        double mean_leverage, bool drop_clumps) {
    std::uint16_t count = 1;
    for (const Neighbour& point : neighbours) {
      std::uint16_t& slot = slots_[point.cell];
      const int is_new = slot == 0 ? 1 : 0;
      slot += is_new * count;
      count += is_new;
    }
    cells_.resize(count);
    for (const Neighbour& point : neighbours) {
      Cell& cell = cells_[slots_[point.cell]];
      const double is_inside = indicator(abs(point.distance) <= band.natural);
      cell.inside += is_inside;
      cell.around += indicator(abs(point.distance) <= 4 * band.natural) - is_inside;
      cell.total += is_inside * point.distance;
      cell.leverage += is_inside * point.leverage;
    }
    for (Cell& cell : cells_)
      cell.departure = square(cell.total / sigma) /
                       (cell.inside * (1 + max(cell.leverage, cell.inside * mean_leverage)));

    const TypicalCell typical(cells_);
    const double volume = (1 << 2 * band.equations) - 1;
    for (Cell& cell : cells_) {
      const double inside = cell.inside / typical.few, around = cell.around / typical.few;
      const bool is_crossed = around > max(0.1 * volume * inside, 4.0) &&
                              surprise(around, inside, typical.share_around) > 8;
      const bool is_dense = inside > 8 + 1.5 * typical.inside,
                 is_clump = inside > 12 + 2.5 * typical.inside;
      // An edge of the cell may cut the band lengthwise, and many points show that as an offset.
      const double by_cutting = 2 * sigma * (1 - 1 / typical.few);
      const bool is_off = band.equations == 1 && cell.departure > 9 * typical.departure &&
                          abs(cell.total) >= by_cutting * cell.inside;
      cell.is_cluttered = is_crossed || (is_dense && is_off) || (is_clump && drop_clumps);
    }
  }

  bool any_cluttered() const { return std::ranges::any_of(cells_, &Cell::is_cluttered); }
  bool is_cluttered(const Neighbour& point) const {
    return cells_[slots_[point.cell]].is_cluttered;
  }

 private:
  std::array<std::uint16_t, cell_count> slots_{};
  std::vector<Cell> cells_;  ///< The first stands for every empty one.
};

}  // namespace

void keep_supported(std::vector<Neighbour>& neighbours, const BandSize& band, double sigma,
                    double mean_leverage, bool drop_clumps) {
  const Cells cells(neighbours, band, sigma, mean_leverage, drop_clumps);

  constexpr int classes = 11;
  // No leverage in a fit exceeds 1, so among few points the classes start lower.
  const double inverse_least = 1 / min(3 * mean_leverage, max(2.5 * mean_leverage, 0.45));
  const auto class_of = [&](const Neighbour& point) {
    return std::clamp(binary_exponent(point.leverage * inverse_least) + 1, 0, classes - 1);
  };
  // By class, above the ordinary points': those in the band and those around it, each in clean
  // cells and in cluttered ones.
  std::array<std::array<int, 4>, classes> counts{};
  for (const Neighbour& point : neighbours) {
    if (point.leverage * inverse_least < 1) continue;
    ++counts[class_of(point)]
            [(abs(point.distance) > band.width ? 2 : 0) + (cells.is_cluttered(point) ? 1 : 0)];
  }
  const double volume = pow(band.reach / band.width, band.equations) - 1;
  const auto background =
      make_vec<classes>([&](int j) { return j == 0 ? 0 : (counts[j][2] + counts[j][3]) / volume; });
  const double slack = min(20 * sum(background), 3.0);
  if (slack == 0 && !cells.any_cluttered()) return;

  const auto is_kept = make_vec<classes>(
      [&](int j) { return j == 0 || counts[j][0] >= 2.5 * background[j] + slack ? 1 : 0; });
  std::size_t count = 0;
  for (const Neighbour point : neighbours) {
    neighbours[count] = point;
    count += is_kept[class_of(point)] & (cells.is_cluttered(point) ? 0 : 1);
  }
  neighbours.resize(count);
}

}  // namespace locusfit
