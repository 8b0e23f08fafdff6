// Running off an edge, to land where one cannot walk.
#pragma once

#include "solve/model/way.h"

namespace sw::solve {

/// Those that may work at some time, and at most a few to each region.
void addLeaps(Survey& survey, RegionId from, std::span<const Terrain::Neighbour> neighbours, std::vector<Way>& ways);

/// The least speed at which a leap works for one who takes off at that height. Nothing if it works at none.
std::optional<float> speedFor(const Survey& survey, const Way& leap, int feet, Spans spans);

/// How high the feet of such a one are on arriving at the highest speed.
int feetAfter(const Survey& survey, const Way& leap, int feet);

} // namespace sw::solve
