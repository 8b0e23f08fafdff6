#include "world/specials.h"

#include "world/destinations.h"
#include "world/door_specials.h"
#include "world/lights.h"
#include "world/movers.h"
#include "world/stairs.h"
#include "world/teleports.h"

namespace sw::world {
namespace {

using rules::Action;
using rules::Destination;
using rules::Effect;

/// Returns whether `start` did for any of them.
bool startInTargets(const State& state, const Action& action, const Cause& cause, auto start) {
    if (action.aim == rules::Aim::Behind)
        return cause.back != kNone && start(cause.back);
    bool any = false;
    forEachTagged(state, action.tag, [&](Index sector) { any |= start(sector); });
    return any;
}

Mover::Phase phaseTowards(const Action& action, Fixed from, Fixed goal) {
    const bool up = action.direction == rules::Direction::None ? goal > from : action.direction == rules::Direction::Up;
    return up ? Mover::Phase::Up : Mover::Phase::Down;
}

/// Notes in the mover what it is to copy when it arrives.
void planChange(const State& state, const Action& action, const Cause& cause, Plane plane, Mover& mover) {
    if (action.change == rules::Change::None)
        return;
    const Index model = action.model == rules::Model::Trigger
                            ? cause.front
                            : modelAt(state, mover.sector, plane, action.destination, mover.high);
    if (model == kNone)
        return;
    const ChangedSector source = state.sector(model);
    mover.change = action.change;
    mover.newFlatOf = plane == Plane::Floor ? source.floorFlatOf : source.ceilingFlatOf;
    mover.newGround = source.ground;
}

void changeNow(State& state, Plane plane, Mover& mover) {
    changeSurface(state, mover.sector, plane, mover.change, mover.newFlatOf, mover.newGround);
    mover.change = rules::Change::None;
}

bool startPlane(State& state, const Action& action, const Cause& cause, Index sector, Plane plane) {
    if (isBusy(state, sector, plane))
        return false;
    const Heights own = state.heights(sector);
    const Fixed from = plane == Plane::Floor ? own.floor : own.ceiling;
    const Fixed goal = goalOf(state, action, sector, plane, cause.front);
    Mover mover{.sector = sector,
                .low = goal,
                .high = goal,
                .speed = action.manner.instant ? magnitude(goal - from) + 1 : speedOf(action.speed),
                .tag = action.tag,
                .kind = plane == Plane::Floor ? Mover::Kind::Floor : Mover::Kind::Ceiling,
                .phase = phaseTowards(action, from, goal),
                .crushes = action.crushes,
                .slows = action.manner.slows};
    planChange(state, action, cause, plane, mover);
    if (action.manner.changesFirst)
        changeNow(state, plane, mover);
    if (action.manner.isPlatform) {
        mover.kind = Mover::Kind::Platform;
        mover.low = from;
    }
    return addMover(state, mover);
}

bool copySurface(State& state, const Action& action, const Cause& cause, Index sector) {
    Mover still{.sector = sector, .high = state.heights(sector).floor};
    planChange(state, action, cause, Plane::Floor, still);
    changeNow(state, Plane::Floor, still);
    return true;
}

bool startLift(State& state, const Action& action, const Cause& cause, Index sector) {
    if (isBusy(state, sector, Plane::Floor))
        return false;
    const bool hexenSpecials = state.map.facts().hexenSpecials;
    const Heights own = state.heights(sector);
    Mover lift{.sector = sector,
               .low = own.floor,
               .high = own.floor,
               .speed = speedOf(action.speed),
               .wait = hexenSpecials ? std::max<std::int32_t>(action.wait, 1) : action.wait,
               .tag = action.tag,
               .kind = Mover::Kind::Lift,
               .phase = Mover::Phase::Down};
    if (action.effect == Effect::ToggleLift) {
        // It sets off the wrong way, and so arrives at once.
        lift.kind = Mover::Kind::ToggleLift;
        lift.low = own.ceiling;
        lift.speed = kOne;
        lift.crushes = true;
    } else if (action.effect == Effect::PerpetualLift) {
        lift.kind = Mover::Kind::PerpetualLift;
        lift.low = std::min(heightNear(state, sector, Plane::Floor, Destination::LowestFloor) + units(action.amount),
                            own.floor);
        lift.high = std::max(heightNear(state, sector, Plane::Floor, Destination::HighestFloor), own.floor);
        const bool heads = state.summary.random.next() % 2 == 1;
        lift.phase = heads == hexenSpecials ? Mover::Phase::Up : Mover::Phase::Down;
    } else if (action.direction == rules::Direction::Up) {
        lift.kind = Mover::Kind::RisingLift;
        lift.high = std::max(goalOf(state, action, sector, Plane::Floor, cause.front), own.floor);
        lift.phase = Mover::Phase::Up;
    } else {
        lift.low = std::min(goalOf(state, action, sector, Plane::Floor, cause.front), own.floor);
    }
    return addMover(state, lift);
}

bool startCrusher(State& state, const Action& action, const Cause& cause, Index sector) {
    return !isBusy(state, sector, Plane::Ceiling) &&
           addMover(state, {.sector = sector,
                            .low = goalOf(state, action, sector, Plane::Ceiling, cause.front),
                            .high = state.heights(sector).ceiling,
                            .speed = speedOf(action.speed),
                            .tag = state.map.sector(sector).tag,
                            .kind = Mover::Kind::Crusher,
                            .phase = Mover::Phase::Down,
                            .crushes = action.crushes,
                            .slows = action.manner.slows});
}

bool startElevator(State& state, const Action& action, const Cause& cause, Index sector) {
    if (isBusy(state, sector, Plane::Floor) || isBusy(state, sector, Plane::Ceiling))
        return false;
    const Heights own = state.heights(sector);
    const Fixed goal = goalOf(state, action, sector, Plane::Floor, cause.front);
    return addMover(state, {.sector = sector,
                            .low = goal,
                            .high = own.ceiling + goal - own.floor,
                            .speed = speedOf(action.speed),
                            .kind = Mover::Kind::Elevator,
                            .phase = phaseTowards(action, own.floor, goal)});
}

/// Stops the lifts or the ceilings with the tag, or lets them go on. Returns whether there were any to.
bool setStopped(State& state, int tag, bool (Mover::*isMeant)() const, bool stopped) {
    bool any = false;
    for (Mover& mover : state.movers) {
        if (!(mover.*isMeant)() || mover.tag != tag || mover.stopped == stopped)
            continue;
        mover.stopped = stopped;
        any = true;
    }
    return any;
}

/// The ceiling rises to the highest beside it, and the floor sinks to the lowest.
bool spread(State& state, Action action, const Cause& cause) {
    const auto start = [&](Plane plane, Destination destination, rules::Direction direction) {
        action.destination = destination;
        action.direction = direction;
        return startInTargets(state, action, cause,
                              [&](Index sector) { return startPlane(state, action, cause, sector, plane); });
    };
    const bool rises = start(Plane::Ceiling, Destination::HighestCeiling, rules::Direction::Up);
    if (rises && action.manner.spreads == rules::Spread::CeilingOrFloor)
        return true;
    return start(Plane::Floor, Destination::LowestFloor, rules::Direction::Down) || rises;
}

/// From Boom on, only lights and teleports take tag 0 for a tag.
bool lacksTag(const State& state, const Action& action) {
    return !state.follows(Engine::Doom) && action.aim == rules::Aim::Sectors && action.tag == 0 &&
           action.effect != Effect::Light && action.effect != Effect::Strobe && action.effect != Effect::Teleport;
}

} // namespace

Fixed speedOf(int eighths) {
    return std::clamp<int>(eighths, 0, INT16_MAX) * (kOne / 8);
}

bool perform(State& state, const Action& action, const Cause& cause) {
    if (lacksTag(state, action))
        return false;
    if (action.manner.spreads != rules::Spread::No)
        return spread(state, action, cause);
    const auto inTargets = [&](auto start, auto... more) {
        return startInTargets(state, action, cause,
                              [&](Index sector) { return start(state, action, cause, sector, more...); });
    };
    switch (action.played()) {
    case Effect::DoorCycle:
    case Effect::DoorOpen:
    case Effect::DoorClose:
    case Effect::DoorReopen: return inTargets(startDoor);
    case Effect::Lift: return inTargets(startLift);
    case Effect::PerpetualLift:
    case Effect::ToggleLift:
        setStopped(state, action.tag, &Mover::isLift, false);
        return inTargets(startLift) || action.effect == Effect::ToggleLift;
    case Effect::StopLift: setStopped(state, action.tag, &Mover::isLift, true); return true;
    case Effect::Floor: return inTargets(startPlane, Plane::Floor);
    case Effect::Ceiling: return inTargets(startPlane, Plane::Ceiling);
    case Effect::Elevator: return inTargets(startElevator);
    case Effect::Crusher: {
        const bool resumes = setStopped(state, action.tag, &Mover::isCeiling, false);
        return inTargets(startCrusher) || resumes;
    }
    case Effect::StopCrusher: return setStopped(state, action.tag, &Mover::isCeiling, true);
    case Effect::Stairs: return buildStairs(state, action, cause);
    case Effect::Donut: return inTargets(startDonut);
    case Effect::Teleport:
    case Effect::LineTeleport:
        return cause.body && !cause.fromBehind && teleport(state, action, cause.line, *cause.body);
    case Effect::Exit: state.summary.exit = action.secret ? Exit::Secret : Exit::Normal; return true;
    case Effect::Light: setLights(state, action); return true;
    case Effect::Strobe: startStrobes(state, action.tag); return true;
    case Effect::Other: return action.change != rules::Change::None && inTargets(copySurface);
    default: return false;
    }
}

} // namespace sw::world
