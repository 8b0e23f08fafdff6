#include "world/stairs.h"

#include "world/destinations.h"
#include "world/movers.h"

namespace sw::world {
namespace {

/// Generalised stairs cannot start again until all their steps have arrived.
bool isLocked(const State& state, Index sector) {
    const Index staircase = state.sector(sector).staircase;
    return staircase != kNone && std::ranges::any_of(state.movers, [&](const Mover& mover) {
               return mover.isLockedStep && state.sector(mover.sector).staircase == staircase;
           });
}

class Staircase {
public:
    Staircase(State& state, const rules::Action& action, Index first)
        : state_(state), action_(action), first_(first), last_(first), height_(state.heights(first).floor) {}

    /// Returns whether its first step was free.
    bool build() {
        if (!isFree(first_))
            return false;
        for (ChangedSector& sector : state_.changedSectors)
            if (sector.staircase == first_)
                sector.staircase = kNone;
        for (Index step = first_; step != kNone && startStep(step);)
            step = nextStep();
        return true;
    }

    Index last() const { return last_; }

private:
    bool isFree(Index sector) const {
        return !isBusy(state_, sector, Plane::Floor) && !(action_.manner.alternates && isLocked(state_, sector));
    }

    bool startStep(Index sector) {
        last_ = sector;
        height_ += units(action_.amount);
        // Doom leaves it unset whether stairs crush, which mostly means that they do.
        const bool started = addMover(state_, {.sector = sector,
                                               .low = height_,
                                               .high = height_,
                                               .speed = speedOf(action_.speed),
                                               .kind = Mover::Kind::Floor,
                                               .phase = action_.amount < 0 ? Mover::Phase::Down : Mover::Phase::Up,
                                               .crushes = action_.crushes || state_.follows(Engine::Doom),
                                               .isLockedStep = action_.manner.alternates});
        if (started && action_.manner.alternates)
            state_.changing(sector)->staircase = first_;
        return started;
    }

    /// It is behind the first line that faces the last step, and has the same flat.
    Index nextStep() {
        Index next = kNone;
        state_.map.forEachLineOf(last_, [&](const Line& line) {
            if (line.front != last_ || line.back == kNone || !(line.twoSided || action_.manner.alternates))
                return true;
            if (!action_.anyFlat &&
                !state_.map.haveSameFloorFlat(state_.sector(first_).floorFlatOf, state_.sector(line.back).floorFlatOf))
                return true;
            if (isFree(line.back))
                next = line.back;
            else if (state_.follows(Engine::Doom))
                height_ += units(action_.amount); // It counts the step that it passes over.
            return next == kNone;
        });
        return next;
    }

    State& state_;
    const rules::Action& action_;
    Index first_;
    Index last_;
    Fixed height_;
};

} // namespace

bool buildStairs(State& state, const rules::Action& action, const Cause& cause) {
    if (action.aim == rules::Aim::Behind)
        return cause.back != kNone && Staircase(state, action, cause.back).build();
    bool any = false;
    // Doom looks for the next staircase only among the sectors after the last step. That may be an earlier one.
    for (Index first = state.map.sectorTagged(action.tag, 0); first != kNone;) {
        Staircase stairs(state, action, first);
        any |= stairs.build();
        first = state.map.sectorTagged(action.tag, (state.follows(Engine::Doom) ? stairs.last() : first) + 1);
    }
    return any;
}

bool startDonut(State& state, const rules::Action& action, const Cause& /*cause*/, Index pillar) {
    const bool asInDoom = state.follows(Engine::Doom);
    Index ring = kNone;
    state.map.forEachLineOf(pillar, [&](const Line& line) {
        ring = neighbourAcross(state, pillar, line);
        return false;
    });
    if (ring == kNone || isBusy(state, pillar, Plane::Floor) || (!asInDoom && isBusy(state, ring, Plane::Floor)))
        return false;
    Index outside = kNone;
    const bool hasOuterLine = !state.map.forEachLineOf(ring, [&](const Line& line) {
        outside = line.back;
        return outside == pillar || (outside == kNone && !asInDoom);
    });
    if (!hasOuterLine)
        return false;

    // Doom takes a one-sided line too, and finds height 0 behind it.
    const Fixed goal = outside == kNone ? 0 : state.heights(outside).floor;
    const int ringSpeed = action.manner.secondSpeed > 0 ? action.manner.secondSpeed : action.speed;
    addMover(state, {.sector = ring,
                     .high = goal,
                     .speed = speedOf(ringSpeed),
                     .newFlatOf = state.sector(outside == kNone ? ring : outside).floorFlatOf,
                     .phase = Mover::Phase::Up,
                     .change = rules::Change::FlatAndNoType});
    return addMover(state,
                    {.sector = pillar, .low = goal, .speed = speedOf(action.speed), .phase = Mover::Phase::Down});
}

} // namespace sw::world
