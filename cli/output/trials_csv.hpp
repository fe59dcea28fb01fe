#pragma once

#include <ostream>

#include <locusfit/framework/simulation/simulate.hpp>

namespace locusfit::cli {

void write_trials_heading(std::ostream& out, const Design& design);

/// One fit's row: its aligned estimates and their standard errors, or empty cells.
void write_trial(std::ostream& out, const Design& design, const std::string& estimator,
                 double sigma, const Outcome& outcome);

}  // namespace locusfit::cli
