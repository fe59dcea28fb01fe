// What a plugin exports. locusfit_add_plugin() writes the definition.
#pragma once

#include <locusfit/framework/registry.hpp>

namespace locusfit {

/// The version comes first, and stays first, so that any version can read any plugin's.
struct Plugin {
  const char* version;
  void (*enrol)(Registry&);
};

}  // namespace locusfit

extern "C" [[gnu::visibility("default")]] const locusfit::Plugin locusfit_plugin;
