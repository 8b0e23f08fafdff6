// Between the level's exact points, the renderer's floats, and the fixed-point numbers of play.
#pragma once

#include "bsp/viewpoint.h"
#include "level/sector_level.h"
#include "world/world.h"

namespace sw::playtest {

inline world::Vector toVector(Point p) {
    constexpr int kFinerBits = world::kFixedBits - kFractionBits;
    return {p.x << kFinerBits, p.y << kFinerBits};
}

inline world::Stretch toStretch(const Segment& segment) {
    return {toVector(segment.from), toVector(segment.to) - toVector(segment.from)};
}

inline world::Place toPlace(const bsp::Viewpoint& viewpoint) {
    return {world::fromFloat(viewpoint.position), world::fromDegrees(viewpoint.angle)};
}

/// That of the blockmap which the level is exported with.
inline world::Grid gridOf(const SectorLevel& level) {
    const Box bounds = level.bounds();
    if (bounds.empty())
        return {};
    const auto whole = [](Coord value) { return static_cast<std::int16_t>(std::min(toWholeUnits(value), kMaxUnits)); };
    return world::Grid::over({whole(bounds.low.x), whole(bounds.low.y), whole(bounds.high.x), whole(bounds.high.y)});
}

} // namespace sw::playtest
