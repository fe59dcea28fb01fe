// Instruments write numbers such as 12.345678. Those are read eight bytes at a time, which
// is faster than the general parser.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace locusfit::cli {

/// The digits, up to eight, that a text starts with.
struct Digits {
  explicit Digits(const char* text) {
    constexpr std::uint64_t each_byte = 0x0101010101010101;
    std::memcpy(&bytes, text, sizeof bytes);
    bytes ^= '0' * each_byte;
    const std::uint64_t above_nine = (bytes | (bytes + (128 - 10) * each_byte)) & 128 * each_byte;
    count = std::countr_zero(above_nine) / 8;
  }

  /// Needs a digit. Neighbours are joined into pairs, fours and then all eight.
  std::int64_t value() const {
    std::uint64_t sum = bytes << (64 - 8 * count);
    sum = (sum * 10 + (sum >> 8)) & 0x00FF00FF00FF00FF;
    sum = (sum * 100 + (sum >> 16)) & 0x0000FFFF0000FFFF;
    return static_cast<std::uint32_t>(sum * 10'000 + (sum >> 32));
  }

  std::uint64_t bytes = 0;
  int count = 0;
};

/// Reads one to seven digits on each side of the mark, with no sign or exponent, and gives their
/// end; or null. All the digits and the power of ten are exact doubles, so the quotient is the
/// nearest double.
inline const char* scan_short_decimal(const char* first, const char* last, char mark,
                                      double& value) {
  static constexpr std::array<std::int64_t, 8> powers{1,      10,      100,       1000,
                                                      10'000, 100'000, 1'000'000, 10'000'000};
  if (std::endian::native != std::endian::little || last - first < 16) return nullptr;
  const Digits whole(first);
  if (whole.count % 8 == 0 || first[whole.count] != mark) return nullptr;
  const Digits fraction(first + whole.count + 1);
  const char* const end = first + whole.count + 1 + fraction.count;
  if (fraction.count % 8 == 0 || *end == 'e' || *end == 'E') return nullptr;
  const std::int64_t power = powers[fraction.count];
  value =
      static_cast<double>(whole.value() * power + fraction.value()) / static_cast<double>(power);
  return end;
}

}  // namespace locusfit::cli
