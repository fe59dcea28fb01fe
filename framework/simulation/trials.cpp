#include <algorithm>
#include <cmath>

#include <locusfit/framework/random.hpp>
#include <locusfit/framework/simulation/trials.hpp>
#include <locusfit/framework/survey.hpp>
#include <locusfit/framework/threads.hpp>

namespace locusfit {

void run_trials(const Plan& plan, std::size_t noise_size, std::size_t width, Produce produce,
                Consume consume) {
  check_sigma(plan.sigma);
  // A thread takes a block, whose noise stays in its cache. All meet after a round of blocks.
  const std::size_t block = std::clamp<std::size_t>(8192 / std::max(noise_size, width), 1, 64);
  const std::size_t blocks =
      std::clamp<std::size_t>((1 << 20) / (block * width), 1, 128) + threads();
  const std::size_t round = std::min<std::uint64_t>(blocks * block, plan.trials);
  std::vector<double> rows(round * width);

  for (std::uint64_t done = 0; done < plan.trials;) {
    const std::size_t count = std::min<std::uint64_t>(round, plan.trials - done);
    for_each_index((count + block - 1) / block, [&](std::size_t index) {
      Interruptible::poll();
      const std::size_t first = index * block, size = std::min(block, count - first);
      std::vector<double> noise(size * noise_size);
      for (std::size_t i = 0; i < size; ++i) {
        Random(plan.seed, plan.first + done + first + i)
            .gaussian(std::span(noise).subspan(i * noise_size, noise_size));
      }
      produce(size, noise, &rows[first * width]);
    });
    for (std::size_t i = 0; i < count; ++i) consume(plan.first + done + i, &rows[i * width]);
    done += count;
    if (plan.progress) plan.progress(done);
  }
}

double Moments::variance() const {
  return count > 1 ? std::max(squares - total * mean(), 0.0) / (count - 1) : missing;
}

double Moments::error_of_mean() const { return std::sqrt(variance() / count); }

}  // namespace locusfit
