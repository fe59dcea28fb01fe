#include <mutex>

#include <locusfit/framework/remote/remote.hpp>

namespace locusfit {
namespace {

std::mutex mutex;

std::vector<const PassType*>& pass_types() {
  static std::vector<const PassType*> types;
  return types;
}

}  // namespace

PassType::PassType(std::string_view name, std::size_t bytes, std::size_t size, std::size_t maxima,
                   Run run)
    : name(name), bytes(bytes), size(size), maxima(maxima), run(run) {
  const std::scoped_lock lock(mutex);
  pass_types().push_back(this);
}

PassType::~PassType() {
  const std::scoped_lock lock(mutex);
  std::erase(pass_types(), this);
}

const PassType& PassType::named(std::string_view name) {
  const std::scoped_lock lock(mutex);
  const auto found = std::ranges::find(pass_types(), name, &PassType::name);
  if (found != pass_types().end()) return **found;
  throw std::invalid_argument(
      "this worker lacks a pass that the fit needs; give it the same build of locusfit, and load "
      "the same plugins");
}

}  // namespace locusfit
