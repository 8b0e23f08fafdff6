#include "world/motion.h"

#include "world/fit.h"
#include "world/forces.h"
#include "world/player.h"
#include "world/slide.h"
#include "world/triggers.h"

namespace sw::world {
namespace {

constexpr Fixed kTopSpeed = units(30);
/// Below this, a body that is not pushed stops at once.
constexpr Fixed kStoppingSpeed = kOne / 16;
constexpr Fixed kGravity = kOne;

bool isWithin(Vector way, Fixed limit) {
    return magnitude(way.x) < limit && magnitude(way.y) < limit;
}

bool hasRoom(const Body& body, const Fit& fit) {
    return fit.room.ceiling - fit.room.floor >= body.height && fit.room.ceiling - body.z >= body.height &&
           fit.room.floor - body.z <= kHighestStep;
}

/// Only players and the dead go over a ledge in Doom. In Boom all do, and in MBF21 all that a force pushes.
bool balksAtLedge(const State& state, const Body& body, const Fit& fit) {
    if (body.isPlayer || body.dead || fit.room.floor - fit.lowestFloor <= kHighestStep)
        return false;
    return state.follows(Engine::Doom) || (state.follows(Engine::Mbf21) && !body.pushed);
}

/// From MBF on, a player who has no room for the sake of lines that are touched already keeps the momentum, and stays.
bool isWedged(const State& state, const Body& body, const Fit& fit) {
    const auto isTouched = [&](Index line) {
        return line == kNone || passesThrough(state.map.line(line).along, Box::around(body.place, body.radius));
    };
    return state.follows(Engine::Mbf21) && &body == state.playerBody() && isTouched(fit.floorLine) &&
           isTouched(fit.ceilingLine);
}

void bumpSpecialLines(State& state, Body& body, const Fit& fit) {
    if (!state.map.facts().hexenSpecials)
        return;
    for (std::size_t place = fit.specialLines.size(); place-- > 0;) {
        const Line line = state.map.line(fit.specialLines[place]);
        bumpLine(state, body, line, isBehindLine(body.place, line.along));
    }
}

void crossSpecialLines(State& state, Body& body, Vector from, const Fit& fit) {
    const Vector to = body.place;
    for (std::size_t place = fit.specialLines.size(); place-- > 0;) {
        const Line line = state.map.line(fit.specialLines[place]);
        const bool fromBehind = isBehindLine(from, line.along);
        if (fromBehind != isBehindLine(body.place, line.along))
            crossLine(state, body, line, fromBehind);
        // A teleport makes Doom forget the other lines.
        if (body.place != to && !state.map.facts().hexenSpecials)
            return;
    }
}

/// With Hexen's specials, a player who meets a thing keeps only one part of the momentum.
void passThing(State& state, Body& body, Vector wanted) {
    if (tryMove(state, body, {body.place.x, wanted.y}) == MoveResult::Moved)
        body.momentum.x = 0;
    else if (tryMove(state, body, {wanted.x, body.place.y}) == MoveResult::Moved)
        body.momentum.y = 0;
    else
        body.momentum = {};
}

void step(State& state, Body& body, Vector way) {
    const Vector wanted = body.place + way;
    const MoveResult result = tryMove(state, body, wanted);
    if (result == MoveResult::Moved)
        return;
    if (!body.isPlayer)
        body.momentum = {};
    else if (result == MoveResult::HitThing && state.map.facts().hexenSpecials)
        passThing(state, body, wanted);
    else
        slide(state, body);
}

bool isSteered(const State& state, const Body& body) {
    if (!body.isPlayer || !state.player.steering)
        return false;
    // Before MBF, the player's keys also keep a voodoo doll from stopping.
    return &body == state.playerBody() || !state.follows(Engine::Mbf21) || body.pushed;
}

void rub(State& state, Body& body, bool hasMoved) {
    const bool slidesOffLedge =
        body.dead && !isWithin(body.momentum, kOne / 4 + 1) && body.room.floor != state.heights(body.sector).floor;
    if (body.z > body.room.floor || slidesOffLedge)
        return;
    if (isWithin(body.momentum, kStoppingSpeed) && !isSteered(state, body)) {
        body.momentum = {};
        return;
    }
    const bool isHeldOnIce = state.follows(Engine::Boom) && !hasMoved;
    body.momentum = times(body.momentum, isHeldOnIce ? kUsualFriction : footingOf(state, body).friction);
    body.friction = kUsualFriction;
}

void moveAlongGround(State& state, Body& body) {
    body.momentum = {std::clamp(body.momentum.x, -kTopSpeed, kTopSpeed),
                     std::clamp(body.momentum.y, -kTopSpeed, kTopSpeed)};
    const Vector from = body.place;
    Vector way = body.momentum;
    // A long move is made in two halves. Before MBF21, one to the south or the west is not.
    const bool isLong = std::max(way.x, way.y) > kTopSpeed / 2 ||
                        (state.follows(Engine::Mbf21) && std::min(way.x, way.y) < -kTopSpeed / 2);
    if (isLong) {
        step(state, body, {way.x / 2, way.y / 2});
        way = {way.x >> 1, way.y >> 1};
    }
    step(state, body, way);
    rub(state, body, body.place != from);
    body.pushed = false;
}

void fall(State& state, Body& body) {
    const bool movesEyes = &body == state.playerBody() || (body.isPlayer && state.follows(Engine::Doom));
    if (movesEyes && body.z < body.room.floor)
        lagEyes(state.player, body.room.floor - body.z);
    body.z += body.rise;
    if (body.z <= body.room.floor) {
        if (movesEyes && body.rise < -8 * kGravity)
            state.player.eyeRise = body.rise >> 3;
        body.rise = std::max<Fixed>(body.rise, 0);
        body.z = body.room.floor;
    } else if (!body.hangs || body.dead) {
        body.rise -= body.rise == 0 ? 2 * kGravity : kGravity;
    }
    if (body.z + body.height > body.room.ceiling) {
        body.rise = std::min<Fixed>(body.rise, 0);
        body.z = body.room.ceiling - body.height;
    }
}

} // namespace

MoveResult tryMove(State& state, Body& body, Vector place) {
    const Fit fit = fitAt(state, body, place);
    if (fit.obstacle == Fit::Obstacle::Thing)
        return MoveResult::HitThing;
    if (fit.obstacle == Fit::Obstacle::Wall || !hasRoom(body, fit)) {
        bumpSpecialLines(state, body, fit);
        const bool wedged = fit.obstacle == Fit::Obstacle::None && isWedged(state, body, fit);
        return wedged ? MoveResult::Moved : MoveResult::HitWall;
    }
    if (balksAtLedge(state, body, fit))
        return MoveResult::HitWall;
    const Vector from = body.place;
    body.place = place;
    body.room = fit.room;
    body.sector = fit.sector;
    crossSpecialLines(state, body, from, fit);
    return MoveResult::Moved;
}

void moveBody(State& state, Body& body) {
    if (body.momentum != Vector{})
        moveAlongGround(state, body);
    if (body.z != body.room.floor || body.rise != 0)
        fall(state, body);
}

bool refit(State& state, Body& body) {
    const bool wasOnGround = body.z == body.room.floor;
    body.room = fitAt(state, body, body.place).room;
    body.z = wasOnGround ? body.room.floor : std::min(body.z, body.room.ceiling - body.height);
    return body.room.ceiling - body.room.floor >= body.height;
}

} // namespace sw::world
