#include "world/destinations.h"

#include <limits>

namespace sw::world {
namespace {

using rules::Destination;

/// Boom keeps planes within this, either way.
constexpr int kFarthestHeight = 32000;

Fixed heightOf(Heights heights, Plane plane) {
    return plane == Plane::Floor ? heights.floor : heights.ceiling;
}

Fixed lowestNear(const State& state, Index sector, Plane plane, Fixed start) {
    forEachNeighbour(state, sector,
                     [&](Index other) { start = std::min(start, heightOf(state.heights(other), plane)); });
    return start;
}

Fixed highestNear(const State& state, Index sector, Plane plane, Fixed start) {
    forEachNeighbour(state, sector,
                     [&](Index other) { start = std::max(start, heightOf(state.heights(other), plane)); });
    return start;
}

/// Its own height where none is beyond it.
Fixed nextNear(const State& state, Index sector, Plane plane, bool higher) {
    const Fixed own = heightOf(state.heights(sector), plane);
    Fixed next = own;
    forEachNeighbour(state, sector, [&](Index other) {
        const Fixed height = heightOf(state.heights(other), plane);
        const bool isBeyond = higher ? height > own : height < own;
        const bool isNearer = higher ? height < next : height > next;
        if (isBeyond && (next == own || isNearer))
            next = height;
    });
    return next;
}

/// The plane that a destination is measured by, where it names one.
Plane planeNamedBy(Destination destination, Plane otherwise) {
    switch (destination) {
    case Destination::LowestFloor:
    case Destination::HighestFloor:
    case Destination::OwnFloor: return Plane::Floor;
    case Destination::LowestCeiling:
    case Destination::HighestCeiling:
    case Destination::OwnCeiling: return Plane::Ceiling;
    default: return otherwise;
    }
}

} // namespace

Index neighbourAcross(const State& state, Index sector, const Line& line) {
    const Index other = line.sectorBeyond(sector);
    const bool counts = state.follows(Engine::Doom) ? line.twoSided : other != sector;
    return counts ? other : kNone;
}

Fixed heightNear(const State& state, Index sector, Plane plane, Destination destination) {
    const Heights own = state.heights(sector);
    // Doom's searches start from heights that real maps go beyond.
    const bool asInDoom = state.follows(Engine::Doom);
    switch (destination) {
    case Destination::LowestFloor: return lowestNear(state, sector, Plane::Floor, own.floor);
    case Destination::HighestFloor:
        return highestNear(state, sector, Plane::Floor, units(asInDoom ? -500 : -kFarthestHeight));
    case Destination::LowestCeiling:
        return lowestNear(state, sector, Plane::Ceiling,
                          asInDoom ? std::numeric_limits<Fixed>::max() : units(kFarthestHeight));
    case Destination::HighestCeiling:
        return highestNear(state, sector, Plane::Ceiling, units(asInDoom ? 0 : -kFarthestHeight));
    case Destination::NextHigherFloor: return nextNear(state, sector, Plane::Floor, true);
    case Destination::NextLowerFloor: return nextNear(state, sector, Plane::Floor, false);
    case Destination::NextHigherCeiling: return nextNear(state, sector, Plane::Ceiling, true);
    case Destination::NextLowerCeiling: return nextNear(state, sector, Plane::Ceiling, false);
    default: return heightOf(own, planeNamedBy(destination, plane));
    }
}

Fixed goalOf(const State& state, const rules::Action& action, Index sector, Plane plane, Index triggerSector) {
    const Heights own = state.heights(sector);
    const Fixed amount = units(std::clamp<int>(action.amount, INT16_MIN, INT16_MAX));
    switch (action.destination) {
    case Destination::Absolute: return action.manner.belowZero ? -amount : amount;
    case Destination::TriggerFloor: return triggerSector == kNone ? own.floor : state.heights(triggerSector).floor;
    case Destination::ShortestLower:
    case Destination::ShortestUpper: {
        const int rise =
            wholeUnits(state.map.shortestTexture(sector, action.destination == Destination::ShortestUpper));
        const int goal = wholeUnits(heightOf(own, plane)) + (action.direction == rules::Direction::Down ? -rise : rise);
        return units(std::clamp(goal, -kFarthestHeight, kFarthestHeight));
    }
    default: break;
    }
    Fixed height = heightNear(state, sector, plane, action.destination);
    if (action.manner.underOwnCeiling)
        height = std::min(height, own.ceiling);
    if (action.manner.staysIfLevel && height == heightOf(own, plane))
        return height;
    return height + amount;
}

Index modelAt(const State& state, Index sector, Plane plane, Destination destination, Fixed goal) {
    Index model = kNone;
    forEachNeighbour(state, sector, [&](Index other) {
        if (model == kNone && heightOf(state.heights(other), planeNamedBy(destination, plane)) == goal)
            model = other;
    });
    return model;
}

} // namespace sw::world
