#pragma once

#include <locusfit/framework/result.hpp>

namespace locusfit::cli {

/// Calls f(name, member) for a fit's counts, figures and lists of names, which the JSON, the tables
/// and Python all give as they are, in this order.
void for_each_plain_field(const auto& f) {
  f("n", &Summary::n);
  f("n_inliers", &Summary::n_inliers);
  f("dof", &Summary::dof);
  f("iterations", &Summary::iterations);
  f("sigma", &Summary::sigma);
  f("rms", &Summary::rms);
  f("n_discounted", &Summary::n_discounted);
  f("chi_square", &Summary::chi_square);
  f("min_residual", &Summary::min_residual);
  f("max_residual", &Summary::max_residual);
  f("arc_degrees", &Summary::arc_degrees);
  f("threshold", &Summary::threshold);
  f("correlation", &Summary::correlation);
  f("widening", &Summary::widening);
  f("fixed", &Summary::fixed);
  f("at_bounds", &Summary::at_bounds);
}

}  // namespace locusfit::cli
