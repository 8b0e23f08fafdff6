// The worst of the views from a place, and the counting of many places on all cores.
#pragma once

#include "limits/regions.h"

#include <stop_token>

namespace sw::limits {

/// A view, and what it takes of one resource.
struct Sighting {
    Point place;
    int degrees = 0; ///< Anticlockwise from east, from 0 up to 360.
    int count = 0;

    View view() const { return {toVector(place), world::fromDegrees(static_cast<float>(degrees))}; }
};

/// Evenly spaced directions, in degrees.
struct Fan {
    int first = 0;
    int step = 45;
    int count = 8;
};

struct Spot {
    Point place;
    Fan fan;
    Counts most;    ///< Of each resource, in any of its views.
    Counts degrees; ///< The direction of the first view that takes so much.
    Regions seen;
    std::uint32_t work = 0; ///< The subsectors that its views entered, by which its time goes. 0 until it is counted.

    Sighting worst(Resource resource) const { return {place, degrees[resource], most[resource]}; }
};

/// All that the machine has.
int allCores();

/// The counts do not depend on the number of threads. After a stop, some spots are as they were.
void countSpots(const Stage& stage, std::span<Spot> spots, const std::stop_token& stop = {}, int threads = allCores());

/// At most `wanted`, the worst first. Each is at least 512 units from those before it, and so another trouble.
std::vector<Sighting> worstSightings(std::span<const Spot> spots, Resource resource, std::size_t wanted);

} // namespace sw::limits
