#include <locusfit/conformance/conformance.hpp>

LOCUSFIT_CHECK_MODELS(BuiltIn, locusfit::BuiltinModels);
