#include "world/slide.h"

#include "world/fit.h"
#include "world/forces.h"
#include "world/motion.h"
#include "world/path.h"

namespace sw::world {
namespace {

/// A body stops this part of its move short of the wall.
constexpr Fixed kWallGap = kOne / 32;
constexpr int kSlides = 2;

bool moves(State& state, Body& body, Vector way) {
    return tryMove(state, body, body.place + way) == MoveResult::Moved;
}

/// A line that is only flagged as blocking is not among these, which is why one slides so badly along it.
bool deflects(const State& state, const Body& body, const Line& line) {
    if (!line.twoSided)
        return !isBehindLine(body.place, line.along);
    const Heights opening = openingOf(state, line);
    return opening.ceiling - opening.floor < body.height || opening.ceiling - body.z < body.height ||
           opening.floor - body.z > kHighestStep;
}

/// The first wall that any of the three leading corners meets. Its line is none if they meet none.
Crossing wallAhead(const State& state, const Body& body) {
    const Vector lead{body.momentum.x > 0 ? body.radius : -body.radius,
                      body.momentum.y > 0 ? body.radius : -body.radius};
    Crossing first{kOne + 1, kNone, kNone};
    for (const Vector corner : {lead, Vector{-lead.x, lead.y}, Vector{lead.x, -lead.y}}) {
        const Vector from = body.place + corner;
        for (const Crossing& crossing : Path(state, from, from + body.momentum)) {
            if (!deflects(state, body, state.map.line(crossing.line)))
                continue;
            if (crossing.part < first.part)
                first = crossing;
            break;
        }
    }
    return first;
}

bool isOnIce(const State& state, const Body& body, Vector way) {
    if (footingOf(state, body).friction <= kUsualFriction)
        return false;
    if (state.follows(Engine::Boom))
        return state.player.onGround;
    return roughLength(way) > units(4) && body.z <= body.room.floor;
}

/// What is left of a move that meets the wall. On ice, one that meets it squarely bounces back at half its speed.
Vector alongWall(const State& state, const Body& body, const Stretch& wall, Vector way) {
    const bool icy = isOnIce(state, body, way);
    if (wall.way.y == 0 && wall.way.x != 0)
        return icy && magnitude(way.y) > magnitude(way.x) ? Vector{way.x / 2, -way.y / 2} : Vector{way.x, 0};
    if (wall.way.x == 0)
        return icy && magnitude(way.x) > magnitude(way.y) ? Vector{-way.x / 2, way.y / 2} : Vector{0, way.y};

    const Angle wallAngle = angleOf(wall.way) + (isBehindLine(body.place, wall) ? kHalfTurn : 0);
    // Boom adds a little, so that rounding does not send a body backwards along the wall.
    Angle between = angleOf(way) + (state.follows(Engine::Doom) ? 0 : 10) - wallAngle;
    if (icy && between > kQuarterTurn / 2 && between < 3 * (kQuarterTurn / 2))
        return towards(wallAngle - between, roughLength(way) / 2);
    if (between > kHalfTurn)
        between += kHalfTurn;
    return towards(wallAngle, times(roughLength(way), cosine(between)));
}

/// Returns whether the move is done with.
bool slideAlongWalls(State& state, Body& body) {
    for (int tried = 0; tried < kSlides; ++tried) {
        const Crossing wall = wallAhead(state, body);
        if (wall.line == kNone)
            return false;
        if (wall.part > kWallGap && !moves(state, body, times(body.momentum, wall.part - kWallGap)))
            return false;
        if (wall.part >= kOne)
            return true;
        body.momentum = alongWall(state, body, state.map.line(wall.line).along, times(body.momentum, kOne - wall.part));
        if (moves(state, body, body.momentum))
            return true;
    }
    return false;
}

} // namespace

void slide(State& state, Body& body) {
    if (!slideAlongWalls(state, body) && !moves(state, body, {0, body.momentum.y}))
        moves(state, body, {body.momentum.x, 0});
}

} // namespace sw::world
