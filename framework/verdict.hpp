// Each way that a fit can fall short, with its cause and what to try.
#pragma once

#include <string>

#include <locusfit/framework/status.hpp>

namespace locusfit {

struct Verdict {
  Status status = Status::ok;
  std::string message{};

  bool ok() const { return status == Status::ok; }
};

namespace verdicts {

Verdict too_few_points(std::string_view model, std::size_t given, int needed);
Verdict coincident();
Verdict not_unique(std::string_view model);
Verdict too_flat(std::string_view model);
Verdict wrong_shape(std::string_view model);
Verdict no_start(std::string_view model);
Verdict no_foot();
Verdict out_of_iterations(int iterations);
Verdict stalled();
Verdict leaves_its_kind(std::string_view model);
Verdict has_rival(std::string_view model);
Verdict uncertain(std::string_view parameter);
Verdict too_noisy();
Verdict filled(std::string_view model);
Verdict blurred(std::string_view model);
Verdict sharpened(std::string_view model);
Verdict beyond_limits(std::string_view model);
Verdict adrift(std::string_view parameter);
Verdict two_places(std::string_view model);
Verdict no_consensus(std::string_view model);

}  // namespace verdicts

/// A warning if χ² is in either 0.1% tail of its distribution; else empty.
std::string chi_square_warning(double chi_square, double dof);
std::string correlation_warning(double correlation, double widening);
std::string bound_warning(std::string_view parameter);

}  // namespace locusfit
