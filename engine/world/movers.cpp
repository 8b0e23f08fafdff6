#include "world/movers.h"

#include "world/lights.h"

namespace sw::world {
namespace {

using Kind = Mover::Kind;
using Phase = Mover::Phase;

Progress moveTowardsGoal(State& state, const Mover& mover, Plane plane) {
    return movePlane(state, mover, plane, mover.phase == Phase::Up ? mover.high : mover.low);
}

void finish(State& state, Mover& mover) {
    mover.finished = true;
    ChangedSector& sector = *state.changing(mover.sector);
    sector.floorBusy = sector.floorBusy && !mover.holdsFloor();
    sector.ceilingBusy = sector.ceilingBusy && !mover.holdsCeiling();
    changeSurface(state, mover.sector, mover.holdsFloor() ? Plane::Floor : Plane::Ceiling, mover.change,
                  mover.newFlatOf, mover.newGround);
}

void pause(Mover& mover) {
    mover.phase = Phase::Waiting;
    mover.countdown = mover.wait;
}

/// In Boom a door switches its light when it arrives. From MBF on, the light follows it.
void followWithLight(State& state, const Mover& door, Progress progress) {
    const Heights heights = state.heights(door.sector);
    if (door.tag == 0 || door.high == heights.floor)
        return;
    if (state.follows(Engine::Mbf21))
        lightPartly(state, door.tag, over(heights.ceiling - heights.floor, door.high - heights.floor));
    else if (progress == Progress::Arrived)
        lightPartly(state, door.tag, door.phase == Phase::Up ? kOne : 0);
}

void endDoorsWait(Mover& door) {
    if (door.phase == Phase::Delayed)
        door.phase = door.kind == Kind::DoorClose ? Phase::Down : Phase::Up;
    else
        door.phase = door.kind == Kind::DoorReopen ? Phase::Up : Phase::Down;
}

void runDoor(State& state, Mover& door) {
    if (door.phase == Phase::Waiting || door.phase == Phase::Delayed) {
        if (--door.countdown == 0)
            endDoorsWait(door);
        return;
    }
    const bool opening = door.phase == Phase::Up;
    const Progress progress =
        movePlane(state, door, Plane::Ceiling, opening ? door.high : state.heights(door.sector).floor);
    followWithLight(state, door, progress);
    if (progress == Progress::Blocked && door.kind != Kind::DoorClose)
        door.phase = Phase::Up;
    if (progress != Progress::Arrived)
        return;
    // One that only opens or only closes, and has been sent the other way, runs on for ever.
    const bool waits = door.kind == (opening ? Kind::DoorCycle : Kind::DoorReopen);
    if (waits)
        pause(door);
    else if (door.kind != (opening ? Kind::DoorClose : Kind::DoorOpen))
        finish(state, door);
}

bool endsHere(const State& state, const Mover& lift) {
    if (lift.phase == Phase::Up)
        return lift.kind == Kind::Lift || lift.kind == Kind::Platform;
    // In Doom, a platform that has been sent back down is stuck for good.
    return lift.kind == Kind::RisingLift || (lift.kind == Kind::Platform && !state.follows(Engine::Doom));
}

void runLift(State& state, Mover& lift) {
    if (lift.phase == Phase::Waiting) {
        if (--lift.countdown == 0)
            lift.phase = state.heights(lift.sector).floor == lift.low ? Phase::Up : Phase::Down;
        return;
    }
    const Progress progress = moveTowardsGoal(state, lift, Plane::Floor);
    if (progress == Progress::Blocked && lift.phase == Phase::Up && !lift.crushes)
        lift.phase = Phase::Down;
    if (progress != Progress::Arrived)
        return;
    if (lift.kind == Kind::ToggleLift) {
        lift.phase = lift.phase == Phase::Up ? Phase::Down : Phase::Up;
        lift.stopped = true;
    } else if (endsHere(state, lift)) {
        finish(state, lift);
    } else {
        pause(lift);
    }
}

void runCeiling(State& state, Mover& ceiling) {
    const Progress progress = moveTowardsGoal(state, ceiling, Plane::Ceiling);
    if (progress == Progress::Blocked && ceiling.slows)
        ceiling.slowed = true;
    if (progress != Progress::Arrived)
        return;
    if (ceiling.kind == Kind::Ceiling)
        return finish(state, ceiling);
    ceiling.phase = ceiling.phase == Phase::Up ? Phase::Down : Phase::Up;
    ceiling.slowed = false;
}

/// The plane that would close the gap goes first, so that a blocked one holds up both.
void runElevator(State& state, Mover& elevator) {
    const auto move = [&](Plane plane) {
        return movePlane(state, elevator, plane, plane == Plane::Floor ? elevator.low : elevator.high);
    };
    const bool up = elevator.phase == Phase::Up;
    const Progress progress = move(up ? Plane::Floor : Plane::Ceiling);
    if (progress != Progress::Blocked)
        move(up ? Plane::Ceiling : Plane::Floor);
    if (progress == Progress::Arrived)
        finish(state, elevator);
}

void runMover(State& state, Mover& mover) {
    if (mover.isDoor())
        runDoor(state, mover);
    else if (mover.isLift())
        runLift(state, mover);
    else if (mover.isCeiling())
        runCeiling(state, mover);
    else if (mover.kind == Kind::Elevator)
        runElevator(state, mover);
    else if (moveTowardsGoal(state, mover, Plane::Floor) == Progress::Arrived)
        finish(state, mover);
}

} // namespace

bool isBusy(const State& state, Index sector, Plane plane) {
    const ChangedSector* changed = state.findChanged(sector);
    if (!changed)
        return false;
    if (state.follows(Engine::Doom))
        return changed->floorBusy || changed->ceilingBusy;
    return plane == Plane::Floor ? changed->floorBusy : changed->ceilingBusy;
}

bool addMover(State& state, Mover mover) {
    ChangedSector* sector = state.movers.isFull() ? nullptr : state.changing(mover.sector);
    if (!sector)
        return false;
    sector->floorBusy = sector->floorBusy || mover.holdsFloor();
    sector->ceilingBusy = sector->ceilingBusy || mover.holdsCeiling();
    sector->touchedBySpecial = true;
    mover.near = blocksNear(state, mover.sector);
    state.movers.add(mover);
    return true;
}

void changeSurface(State& state, Index sector, Plane plane, rules::Change change, Index flatOf, Ground ground) {
    ChangedSector* changed = change == rules::Change::None ? nullptr : state.changing(sector);
    if (!changed)
        return;
    changed->touchedBySpecial = true;
    (plane == Plane::Floor ? changed->floorFlatOf : changed->ceilingFlatOf) = flatOf;
    if (change != rules::Change::Flat)
        changed->ground = change == rules::Change::FlatAndType ? ground : Ground();
}

void runMovers(State& state) {
    bool anyFinished = false;
    // One may start another, which then has its turn in this tic too.
    for (std::uint32_t place = 0; place != state.movers.size();) {
        Mover& mover = state.movers[place++];
        if (!mover.stopped)
            runMover(state, mover);
        anyFinished = anyFinished || mover.finished;
    }
    if (anyFinished)
        state.movers.removeIf([](const Mover& mover) { return mover.finished; });
}

} // namespace sw::world
