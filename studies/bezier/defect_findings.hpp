// What the two studies that run the Pythagorean test both report.
#pragma once

#include "studies/bezier/defects.hpp"

namespace locusfit::studies {

/// One method's results, by family and degree. With no family named, those of all.
std::vector<Defects> results_of(const std::vector<Defects>& all, std::string_view method,
                                std::string_view family = {});

Claim linear_growth(const std::vector<Defects>& all);
Claim no_effect_of_degree(const std::vector<Defects>& all, const std::vector<Family>& families);
Claim exact_control(const std::vector<Defects>& all);

/// A figure for each method, the table of every result, and that of the slopes.
void add_defects(Findings& findings, std::string_view study, const std::vector<Defects>& all,
                 const DefectPlan& plan);

}  // namespace locusfit::studies
