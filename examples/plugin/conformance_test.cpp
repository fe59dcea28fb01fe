#include <locusfit/conformance/conformance.hpp>

#include "huber.hpp"
#include "superellipse.hpp"

LOCUSFIT_CHECK_MODEL(Superellipse);
LOCUSFIT_CHECK_ESTIMATOR(Huber);
