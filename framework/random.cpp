#include <array>
#include <bit>

#include <Random123/philox.h>
#include <boost/random/normal_distribution.hpp>

#include <locusfit/framework/random.hpp>

namespace locusfit {
namespace {

/// Philox's output, 32 bits at a time.
class Bits {
 public:
  using result_type = std::uint32_t;
  static constexpr result_type min() { return 0; }
  static constexpr result_type max() { return UINT32_MAX; }

  Bits(std::uint64_t seed, std::uint64_t trial, std::uint64_t call)
      : key_{{seed, 0}}, counter_{{0, call, trial, 0}} {}

  result_type operator()() {
    if (next_ == words_.size()) refill();
    return words_[next_++];
  }

 private:
  using Philox = r123::Philox4x64;

  /// Several blocks at once, so that their multiplications overlap.
  [[gnu::noinline]] void refill() {
    std::array<Philox::ctr_type, 4> blocks;
    for (auto& block : blocks) block = Philox{}(counter_, key_), ++counter_[0];
    words_ = std::bit_cast<decltype(words_)>(blocks);
    next_ = 0;
  }

  Philox::key_type key_;
  Philox::ctr_type counter_;
  std::array<result_type, 32> words_{};
  std::size_t next_ = words_.size();
};

}  // namespace

[[gnu::flatten]] void Random::gaussian(std::span<double> values) {
  Bits bits(seed_, trial_, calls_++);
  boost::random::normal_distribution<float> normal;  // A ziggurat, the same on every platform.
  for (double& value : values) value = normal(bits);
}

void Random::uniform(std::span<double> values) {
  Bits bits(seed_, trial_, calls_++);
  for (double& value : values) value = 0x1p-32 * bits();
}

}  // namespace locusfit
