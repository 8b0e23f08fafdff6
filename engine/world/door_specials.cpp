#include "world/door_specials.h"

#include "world/command.h"
#include "world/destinations.h"
#include "world/movers.h"

namespace sw::world {
namespace {

constexpr int kClosesAfter = 30 * kTicsPerSecond;
constexpr int kOpensAfter = 5 * 60 * kTicsPerSecond;

Fixed topOfDoor(const State& state, Index sector) {
    return heightNear(state, sector, Plane::Ceiling, rules::Destination::LowestCeiling) - units(rules::kDoorLip);
}

Mover::Kind kindOfDoor(rules::Effect effect) {
    switch (effect) {
    case rules::Effect::DoorOpen: return Mover::Kind::DoorOpen;
    case rules::Effect::DoorClose: return Mover::Kind::DoorClose;
    case rules::Effect::DoorReopen: return Mover::Kind::DoorReopen;
    default: return Mover::Kind::DoorCycle;
    }
}

/// A push on a door that is closing opens it, and any other push closes it.
bool turnRound(State& state, const rules::Action& action, Index sector) {
    Mover* newest = nullptr;
    for (Mover& mover : state.movers)
        if (mover.sector == sector && (mover.holdsCeiling() || state.follows(Engine::Doom)))
            newest = &mover;
    if (!newest || !newest->isDoor()) {
        // Doom takes a lift for a door too, and what it writes lands on the lift's wait, which then never ends.
        if (newest && newest->isLift())
            newest->wait = -1;
        return false;
    }
    const bool closing = newest->phase == Mover::Phase::Down;
    if (state.map.facts().hexenSpecials &&
        (newest->kind != Mover::Kind::DoorCycle || (action.byPlayer.bump && !closing)))
        return false;
    newest->phase = closing ? Mover::Phase::Up : Mover::Phase::Down;
    return true;
}

} // namespace

bool startDoor(State& state, const rules::Action& action, const Cause& /*cause*/, Index sector) {
    if (isBusy(state, sector, Plane::Ceiling)) {
        const rules::Busy busy = action.aim == rules::Aim::Behind ? action.manner.whenBusy : rules::Busy::Nothing;
        if (busy != rules::Busy::StartsAnyway)
            return busy == rules::Busy::TurnsRound && action.effect == rules::Effect::DoorCycle &&
                   turnRound(state, action, sector);
    }
    Mover door{.sector = sector,
               .high = action.effect == rules::Effect::DoorReopen ? state.heights(sector).ceiling
                                                                  : topOfDoor(state, sector),
               .speed = speedOf(action.speed),
               .wait = action.wait,
               .countdown = action.manner.delay,
               .tag = state.follows(Engine::Doom) ? 0 : action.manner.litTag,
               .kind = kindOfDoor(action.effect),
               .phase = action.opensDoor() ? Mover::Phase::Up : Mover::Phase::Down};
    if (door.countdown > 0)
        door.phase = Mover::Phase::Delayed;
    return addMover(state, door);
}

void startTimedDoor(State& state, Index sector, rules::TimedDoor door) {
    Mover timed{.sector = sector, .speed = speedOf(rules::kDoorSpeed), .kind = Mover::Kind::DoorCycle};
    if (door == rules::TimedDoor::Closes) {
        // Doom gives this one no top, so if it is blocked it "opens" to height 0.
        timed.phase = Mover::Phase::Waiting;
        timed.countdown = kClosesAfter;
    } else {
        timed.phase = Mover::Phase::Delayed;
        timed.countdown = kOpensAfter;
        timed.high = topOfDoor(state, sector);
        timed.wait = rules::kDoorWait;
    }
    addMover(state, timed);
}

} // namespace sw::world
