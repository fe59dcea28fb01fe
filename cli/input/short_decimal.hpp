// Instruments write numbers such as -12.345678. Those are read eight bytes at a time, with no
// branch on a sign or a length, which is much faster than the general parser.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace locusfit::cli {

/// Eight characters, in which a digit's byte is its value.
struct Word {
  static constexpr std::uint64_t each_byte = 0x0101010101010101;

  static Word at(const char* text) {
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, text, sizeof bytes);
    return {bytes ^ '0' * each_byte};
  }

  /// How many digits it starts with; 7 if all are.
  unsigned digits() const {
    const std::uint64_t above_nine = (bytes | (bytes + (128 - 10) * each_byte)) & 128 * each_byte;
    return std::countr_zero(above_nine | 1ULL << 63) / 8U;
  }

  /// Of the first one to eight digits. Neighbours are joined into pairs, fours and then all eight.
  std::int64_t value(unsigned count) const {
    std::uint64_t sum = bytes << (64 - 8 * count);
    sum = (sum * (1 + (10 << 8)) >> 8) & 0x00FF00FF00FF00FF;
    sum = (sum * (1 + (100 << 16)) >> 16) & 0x0000FFFF0000FFFF;
    return static_cast<std::int64_t>(sum * (1 + (10'000ULL << 32)) >> 32);
  }

  std::uint64_t bytes;
};

/// Reads one to seven digits on each side of the mark, and gives their end; or null, also if a
/// digit or a letter follows. All the digits and the power of ten are exact doubles, so the
/// quotient is the nearest double.
inline const char* scan_short_decimal(const char* first, const char* last, char mark,
                                      double& value) {
  static constexpr std::array<std::int64_t, 8> powers{1,      10,      100,       1000,
                                                      10'000, 100'000, 1'000'000, 10'000'000};
  static constexpr std::array<double, 16> divisors{1,   -1,   1e1, -1e1, 1e2, -1e2, 1e3, -1e3,
                                                   1e4, -1e4, 1e5, -1e5, 1e6, -1e6, 1e7, -1e7};
  if (std::endian::native != std::endian::little || last - first < 17) return nullptr;
  const unsigned is_negative = *first == '-';
  first += is_negative;
  const Word whole = Word::at(first);
  const unsigned before = whole.digits();
  if (before == 0 || first[before] != mark) return nullptr;
  const Word fraction = Word::at(first += before + 1);
  const unsigned after = fraction.digits();
  if (after == 0 || (first[after] >= '0' && first[after] != ';')) return nullptr;
  value = static_cast<double>(whole.value(before) * powers[after] + fraction.value(after)) /
          divisors[2 * after + is_negative];
  return first + after;
}

}  // namespace locusfit::cli
