#include "world/planes.h"

#include "world/damage.h"
#include "world/fit.h"
#include "world/motion.h"
#include "world/things.h"

#include <limits>

namespace sw::world {
namespace {

constexpr int kCrushDamage = 10;
constexpr int kTicsBetweenCrushes = 4;
/// The random numbers that its spurt of blood takes.
constexpr int kDrawsForCrush = 5;
constexpr Fixed kGrindingSpeed = kOne / 8;

/// Doom takes all that is near the sector for being in it. Boom looks closer.
bool isConcerned(const State& state, const Occupant& occupant, Index sector) {
    if (state.follows(Engine::Doom))
        return true;
    const Body square{.place = occupant.place,
                      .radius = occupant.radius,
                      .sector = occupant.body ? occupant.body->sector : state.map.sectorAt(occupant.place)};
    const IndexSet sectors = sectorsUnder(state, square);
    return std::ranges::find(sectors, sector) != sectors.end();
}

void squash(Body& corpse) {
    corpse.solid = false;
    corpse.radius = 0;
    corpse.height = 0;
    corpse.dyingTics = 0;
}

/// Returns whether it is alive and has no room.
bool isCaught(State& state, const Occupant& occupant) {
    if (Body* body = occupant.body) {
        if (refit(state, *body))
            return false;
        if (body->dead)
            squash(*body);
        return body->shootable;
    }
    state.fates[occupant.thing] = Fate::Settled;
    if (!occupant.shootable)
        return false;
    const Body resting = restingBody(state, occupant.thing);
    return resting.room.ceiling - resting.room.floor < resting.height;
}

/// Has all that is in the sector follow its planes. Returns whether any is caught between them.
bool press(State& state, const Mover& mover, bool crushes) {
    bool caught = false;
    forEachOccupant(state, mover.near, [&](const Occupant& occupant) {
        const bool followsAlready =
            !occupant.body && !occupant.shootable && state.fates[occupant.thing] == Fate::Settled;
        if (followsAlready || !isConcerned(state, occupant, mover.sector) || !isCaught(state, occupant))
            return true;
        caught = true;
        if (!crushes || state.summary.tic % kTicsBetweenCrushes != 0)
            return true;
        if (Body* victim = loosen(state, occupant))
            hurt(state, *victim, kCrushDamage);
        state.summary.random.skip(kDrawsForCrush);
        return true;
    });
    return caught;
}

} // namespace

Progress movePlane(State& state, const Mover& mover, Plane plane, Fixed goal) {
    Heights& heights = state.changing(mover.sector)->heights;
    Fixed& height = plane == Plane::Floor ? heights.floor : heights.ceiling;
    const bool up = mover.phase == Mover::Phase::Up;
    const bool closes = up == (plane == Plane::Floor);
    const bool asInDoom = state.follows(Engine::Doom);
    if (closes && !asInDoom)
        goal = up ? std::min(goal, heights.ceiling) : std::max(goal, heights.floor);

    const Fixed before = height;
    const Fixed speed = mover.slowed ? kGrindingSpeed : mover.speed;
    const Fixed next = up ? before + speed : before - speed;
    const bool arrives = up ? next > goal : next < goal;
    const bool crushes = mover.crushes && (closes || mover.kind == Mover::Kind::Floor);
    height = arrives ? goal : next;
    if (!press(state, mover, crushes))
        return arrives ? Progress::Arrived : Progress::Moving;

    if (!arrives) {
        // Only Doom's floors are held up on their way down, and only they grind on upwards.
        const bool isDoomsFloor = asInDoom && plane == Plane::Floor;
        if (!closes && !isDoomsFloor)
            return Progress::Moving;
        if (closes && crushes && (plane == Plane::Ceiling || isDoomsFloor))
            return Progress::Blocked;
    }
    height = before;
    press(state, mover, crushes);
    return arrives ? Progress::Arrived : Progress::Blocked;
}

BlockRange blocksNear(const State& state, Index sector) {
    constexpr Fixed kFarthest = std::numeric_limits<Fixed>::max() - kThingReach;
    Box box{kFarthest, kFarthest, -kFarthest, -kFarthest};
    state.map.forEachLineOf(sector, [&](const Line& line) {
        for (const Vector end : {line.along.from, line.along.from + line.along.way}) {
            const Fixed x = std::clamp(end.x, -kFarthest, kFarthest);
            const Fixed y = std::clamp(end.y, -kFarthest, kFarthest);
            box = {std::min(box.left, x), std::min(box.bottom, y), std::max(box.right, x), std::max(box.top, y)};
        }
        return true;
    });
    return state.map.facts().grid.blocksUnder(
        {box.left - kThingReach, box.bottom - kThingReach, box.right + kThingReach, box.top + kThingReach});
}

} // namespace sw::world
