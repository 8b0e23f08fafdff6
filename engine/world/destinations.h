// Where a special sends a plane, which mostly depends on the sectors next to it.
#pragma once

#include "world/planes.h"

namespace sw::world {

/// The sector across one of a sector's lines, or none. Doom goes by the line's flag, and Boom by its sides.
Index neighbourAcross(const State& state, Index sector, const Line& line);

/// Once for each line that has one.
void forEachNeighbour(const State& state, Index sector, auto visit) {
    state.map.forEachLineOf(sector, [&](const Line& line) {
        if (const Index neighbour = neighbourAcross(state, sector, line); neighbour != kNone)
            visit(neighbour);
        return true;
    });
}

void forEachTagged(const State& state, int tag, auto visit) {
    for (Index sector = state.map.sectorTagged(tag, 0); sector != kNone;
         sector = state.map.sectorTagged(tag, sector + 1))
        visit(sector);
}

/// One of the destinations that depend only on the sector and those next to it. Any other gives the plane's own height.
Fixed heightNear(const State& state, Index sector, Plane plane, rules::Destination destination);

/// With the action's amount. `triggerSector` is in front of its line, or none.
Fixed goalOf(const State& state, const rules::Action& action, Index sector, Plane plane, Index triggerSector);

/// The first neighbour that is level with the goal, or none.
Index modelAt(const State& state, Index sector, Plane plane, rules::Destination destination, Fixed goal);

} // namespace sw::world
