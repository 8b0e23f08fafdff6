#include "solve/model/machinery.h"

#include "world/triggers.h"

namespace sw::solve {
namespace {

using MoverKind = world::Mover::Kind;

/// Where it leaves its sector, or else where that is now.
world::Heights restOf(const world::Mover& mover, world::Heights now) {
    if (mover.stopped)
        return now;
    const world::Fixed goal = mover.phase == world::Mover::Phase::Up ? mover.high : mover.low;
    switch (mover.kind) {
    case MoverKind::DoorCycle:
    case MoverKind::DoorClose: return {now.floor, now.floor};
    case MoverKind::DoorOpen:
    case MoverKind::DoorReopen:
    case MoverKind::Crusher: return {now.floor, mover.high};
    case MoverKind::Lift:
    case MoverKind::PerpetualLift:
    case MoverKind::Platform: return {mover.high, now.ceiling};
    case MoverKind::RisingLift: return {mover.low, now.ceiling};
    case MoverKind::ToggleLift:
    case MoverKind::Floor: return {goal, now.ceiling};
    case MoverKind::Ceiling: return {now.floor, goal};
    case MoverKind::Elevator: return {mover.low, mover.high};
    }
    return now;
}

Move moveOf(const world::Mover& mover, world::Heights now) {
    const world::Heights rest = restOf(mover, now);
    Move move{.sector = mover.sector,
              .span = Span::of(now).widenedBy(Span::of(rest)),
              .lasts = rest != now || isEndless(mover),
              .movesFloor = mover.holdsFloor(),
              .movesCeiling = mover.holdsCeiling()};
    const auto passes = [&](world::Fixed floor, world::Fixed ceiling) {
        move.span = move.span.widenedBy(Span::of({floor, ceiling}));
    };
    const bool isReturning = mover.phase == world::Mover::Phase::Up;
    if (mover.stopped)
        return move;
    if (mover.kind == MoverKind::DoorCycle && mover.phase != world::Mover::Phase::Down)
        passes(now.floor, mover.high);
    if (mover.kind == MoverKind::PerpetualLift || (mover.kind == MoverKind::Lift && !isReturning))
        passes(mover.low, now.ceiling);
    if (mover.kind == MoverKind::RisingLift && isReturning)
        passes(mover.high, now.ceiling);
    return move;
}

void stopMovers(world::State& state) {
    for (const world::Mover& mover : state.movers) {
        world::ChangedSector& sector = *state.changing(mover.sector);
        sector.floorBusy = false;
        sector.ceilingBusy = false;
    }
    state.movers.removeIf([](const world::Mover& /*mover*/) { return true; });
}

} // namespace

bool isEndless(const world::Mover& mover) {
    return mover.kind == MoverKind::PerpetualLift || mover.kind == MoverKind::Crusher;
}

Machinery::Machinery(const Play& play, const Goals& goals) : goals_(goals), rest_(play) {
    world::State state = rest_.state();
    spans_.reserve(state.map.facts().capacity.sectors);
    for (Index sector = 0; sector < state.map.facts().capacity.sectors; ++sector)
        spans_.push_back(Span::of(state.heights(sector)));
    for (const world::Mover& mover : state.movers) {
        world::Heights& heights = state.changing(mover.sector)->heights;
        running_.push_back(moveOf(mover, heights));
        spans_[mover.sector] = spans_[mover.sector].widenedBy(running_.back().span);
        heights = restOf(mover, heights);
    }
    stopMovers(state);
}

const std::vector<Move>& Machinery::movesOf(Goal goal) {
    const auto [entry, isNew] = moves_.try_emplace(goal);
    if (!isNew || !goals_.action(goal).movesSectors())
        return entry->second;
    world::State state = rest_.state();
    const Index trigger = goals_.trigger(goal);
    const world::TriggerState before = state.triggers[trigger];
    world::setOff(state, trigger, nullptr);
    for (const world::Mover& mover : state.movers)
        entry->second.push_back(moveOf(mover, state.heights(mover.sector)));
    stopMovers(state);
    state.triggers[trigger] = before;
    return entry->second;
}

bool Machinery::lasts(Goal goal) {
    return goals_.key(goal) != 0 || std::ranges::any_of(movesOf(goal), &Move::lasts);
}

} // namespace sw::solve
