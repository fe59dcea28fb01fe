// Searches a scene, what is left of it without its walls, and its crowds.
#pragma once

#include <locusfit/framework/robust/consensus.hpp>
#include <locusfit/framework/robust/search.hpp>

namespace locusfit {

/// Whether so many points are more than a shape can pass through.
bool has_spare(const Shapes& shapes, std::size_t count);

/// The likeliest first. Every point must be used.
std::vector<Candidate> find_candidates(const Shapes& shapes, const PointData& data,
                                       const Consensus& consensus);

}  // namespace locusfit
