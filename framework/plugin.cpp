#include <filesystem>

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/shared_library.hpp>
#include <fmt/format.h>

#include <locusfit/framework/plugin.hpp>

namespace locusfit {
namespace {

[[noreturn]] void refuse(const std::string& path, std::string_view fault) {
  throw std::invalid_argument(fmt::format("the plugin {} {}", path, fault));
}

boost::dll::shared_library open(const std::string& path) {
  if (!std::filesystem::is_regular_file(path)) refuse(path, "is not a file");
  try {
    // A registry's functions point into the library, and may outlive the registry.
    constexpr auto stay_loaded = static_cast<boost::dll::load_mode::type>(RTLD_NODELETE);
    return boost::dll::shared_library(std::filesystem::absolute(path), stay_loaded);
  } catch (const std::system_error& error) {
    refuse(path,
           fmt::format("is no library that locusfit {} can load; rebuild it for this version [{}]",
                       version(), error.what()));
  }
}

}  // namespace

std::string_view version() { return LOCUSFIT_VERSION; }

void Registry::load_plugin(const std::string& path) {
  const auto library = open(path);
  if (!library.has("locusfit_plugin")) refuse(path, "was not built by locusfit_add_plugin()");
  const auto& plugin = library.get<const Plugin>("locusfit_plugin");
  if (plugin.version != version()) {
    refuse(path, fmt::format("was built for locusfit {}, but this is {}; rebuild it",
                             plugin.version, version()));
  }
  Registry extended = *this;  // All of it or none.
  try {
    plugin.enrol(extended);
  } catch (const std::invalid_argument& error) {
    refuse(path, fmt::format("can't be added: {}", error.what()));
  }
  *this = std::move(extended);
}

}  // namespace locusfit
