#include "world/fit.h"

#include "world/pickups.h"
#include "world/things.h"
#include "world/triggers.h"

namespace sw::world {
namespace {

bool forEachLineThrough(const State& state, const Box& box, auto visit) {
    return forEachBlock(state.map.facts().grid.blocksUnder(box), [&](Block block) {
        return forEachLineIn(state, block,
                             [&](const Line& line) { return !passesThrough(line.along, box) || visit(line); });
    });
}

bool isWallFor(const Body& body, const Line& line) {
    return line.back == kNone || (body.isPlayer ? line.blocksPlayers : line.blocksOthers);
}

bool isStoppedBy(const State& state, const Body& body, const Occupant& other) {
    return other.solid && (body.solid || state.follows(Engine::Doom));
}

/// From MBF on, a player who is stuck in a wall may move on, and out of a one-sided one only to its front.
bool mayLeaveWall(const State& state, const Body& body, Vector place, const Line& line) {
    if (!state.follows(Engine::Mbf21) || &body != state.playerBody() ||
        !passesThrough(line.along, Box::around(body.place, body.radius)))
        return false;
    const Vector move = place - body.place;
    return line.back != kNone || times(move.x, line.along.way.y) > times(move.y, line.along.way.x);
}

Fit fitInSector(const State& state, Vector place) {
    Fit fit;
    fit.sector = state.map.sectorAt(place);
    fit.room = state.heights(fit.sector);
    fit.lowestFloor = fit.room.floor;
    return fit;
}

void narrow(const State& state, Fit& fit, const Line& line) {
    const Heights front = state.heights(line.front);
    const Heights back = state.heights(line.back);
    if (const Fixed ceiling = std::min(front.ceiling, back.ceiling); ceiling < fit.room.ceiling) {
        fit.room.ceiling = ceiling;
        fit.ceilingLine = line.index;
    }
    if (const Fixed floor = std::max(front.floor, back.floor); floor > fit.room.floor) {
        fit.room.floor = floor;
        fit.floorLine = line.index;
    }
    fit.lowestFloor = std::min({fit.lowestFloor, front.floor, back.floor});
    if (state.isLive(line))
        fit.specialLines.add(line.index);
}

} // namespace

Heights openingOf(const State& state, const Line& line) {
    if (line.back == kNone)
        return {};
    const Heights front = state.heights(line.front);
    const Heights back = state.heights(line.back);
    return {std::max(front.floor, back.floor), std::min(front.ceiling, back.ceiling)};
}

bool forEachLineIn(const State& state, Block block, Map::LineVisitor visit) {
    // Each list of a blockmap starts with a zero, which Doom takes for a line.
    const Index first = state.map.facts().firstLine;
    if (state.follows(Engine::Doom) && first != kNone && !visit(state.map.line(first)))
        return false;
    return state.map.forEachLineIn(block, visit);
}

Fit fitAt(State& state, Body& body, Vector place) {
    Fit fit = fitInSector(state, place);
    const bool clearOfThings = forEachOccupantAt(state, place, body.radius, [&](const Occupant& other) {
        if (other.body == &body || (!other.body && other.thing == body.thing))
            return true;
        if (other.pickup && body.isPlayer)
            touchPickup(state, body, other);
        return !isStoppedBy(state, body, other);
    });
    if (!clearOfThings) {
        fit.obstacle = Fit::Obstacle::Thing;
        return fit;
    }
    const bool clearOfWalls = forEachLineThrough(state, Box::around(place, body.radius), [&](const Line& line) {
        if (!isWallFor(body, line)) {
            narrow(state, fit, line);
            return true;
        }
        bumpLine(state, body, line, false);
        return mayLeaveWall(state, body, place, line);
    });
    if (!clearOfWalls)
        fit.obstacle = Fit::Obstacle::Wall;
    return fit;
}

Heights restingRoom(const State& state, const Body& body) {
    Fit fit = fitInSector(state, body.place);
    const bool clearOfThings = forEachOccupantAt(state, body.place, body.radius, [&](const Occupant& other) {
        return other.thing == body.thing || other.body || !isStoppedBy(state, body, other);
    });
    if (!clearOfThings)
        return fit.room;
    forEachLineThrough(state, Box::around(body.place, body.radius), [&](const Line& line) {
        if (isWallFor(body, line))
            return false;
        narrow(state, fit, line);
        return true;
    });
    return fit.room;
}

IndexSet sectorsUnder(const State& state, const Body& body) {
    IndexSet sectors;
    sectors.add(body.sector);
    forEachLineThrough(state, Box::around(body.place, body.radius), [&](const Line& line) {
        sectors.add(line.front);
        if (line.back != kNone)
            sectors.add(line.back);
        return true;
    });
    return sectors;
}

} // namespace sw::world
