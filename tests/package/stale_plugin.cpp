#include <cstdlib>

#include <locusfit/framework/plugin.hpp>

const locusfit::Plugin locusfit_plugin{"0.0.1", [](locusfit::Registry&) { std::abort(); }};
