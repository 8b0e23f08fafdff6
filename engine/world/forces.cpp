#include "world/forces.h"

#include "world/fit.h"
#include "world/path.h"

#include <limits>
#include <ranges>

namespace sw::world {
namespace {

/// A wind or a current of 128 units adds one unit a tic to a body's speed.
constexpr int kPushShift = kFixedBits - 7;

Index firstForceFrom(const State& state, const Force& sought) {
    const auto indices = std::views::iota(Index{0}, state.map.facts().forces);
    return static_cast<Index>(std::ranges::lower_bound(indices, sought.order(), {},
                                                       [&](Index index) { return state.map.force(index).order(); }) -
                              indices.begin());
}

/// Of any kind that has a sector for its target, or else of this kind.
void forEachForceOn(const State& state, Force::Kind kind, Index target, auto visit) {
    const Force sought{kind, target};
    for (Index index = firstForceFrom(state, sought); index < state.map.facts().forces; ++index) {
        const Force force = state.map.force(index);
        if (force.order() != sought.order())
            return;
        visit(index, force);
    }
}

void forEachForceUnder(const State& state, const Body& body, auto visit) {
    for (const Index sector : sectorsUnder(state, body))
        forEachForceOn(state, Force::Kind::Carry, sector, visit);
}

/// Null for a steady force.
const Drive* driveOf(const State& state, Index force) {
    const Drive* found = std::ranges::lower_bound(state.drives, force, {}, &Drive::force);
    return found != state.drives.end() && found->force == force ? found : nullptr;
}

Fixed sumOfHeights(const State& state, Index sector) {
    const Heights heights = state.heights(sector);
    return heights.floor + heights.ceiling;
}

/// The height of the sector's deep water, or one that nothing is below.
Fixed waterLevel(const State& state, Index sector) {
    const Index water = state.map.sector(sector).water;
    return water == kNone ? std::numeric_limits<Fixed>::min() : state.heights(water).floor;
}

/// A line of 100 units gives about the usual. A longer one makes ice, and a shorter one mud.
Footing footingBy(const State& state, const Force& force) {
    const Fixed friction = 0x1EB8 * wholeUnits(force.rate.x) / 0x80 + 0xD000;
    const Fixed grip =
        friction > kUsualFriction ? (0x10092 - friction) * 0x70 / 0x158 : (friction - 0xDB34) * 0xA / 0x80;
    if (state.follows(Engine::Boom))
        return {friction, grip};
    return {std::clamp<Fixed>(friction, 0, kOne), std::max<Fixed>(grip, 32)};
}

/// Of several sectors, the muddiest counts.
void standOn(const State& state, const Body& body, const Force& force, Footing& footing) {
    const ChangedSector sector = state.sector(force.target);
    const bool wades = state.follows(Engine::Mbf21) && body.z <= waterLevel(state, force.target);
    if (!sector.ground.friction || (body.z > sector.heights.floor && !wades))
        return;
    const Footing here = footingBy(state, force);
    if (footing.friction == kUsualFriction || here.friction < footing.friction)
        footing = here;
}

void push(Body& body, Vector by) {
    body.momentum = body.momentum + by;
    body.pushed = true;
}

void carry(const State& state, Body& body, Index index, const Force& force) {
    const Drive* drive = driveOf(state, index);
    const Vector rate = drive ? drive->rate : force.rate;
    const bool stands = !body.hangs && body.z <= state.heights(force.target).floor;
    if (rate != Vector{} && (stands || body.z < waterLevel(state, force.target)))
        push(body, rate);
}

/// Wind has half its strength on the ground, and none under water. A current has none in the air.
void blow(const State& state, Body& body, const Force& force) {
    const ChangedSector sector = state.sector(force.target);
    if (!body.isPlayer || !sector.ground.wind)
        return;
    const bool hasWater = state.map.sector(force.target).water != kNone;
    const Fixed water = waterLevel(state, force.target);
    const bool isWind = force.kind == Force::Kind::Wind;
    const Fixed ground = isWind ? body.room.floor : sector.heights.floor;
    const bool isAloft = body.z > (hasWater ? water : ground);
    const bool isSheltered = isWind ? !isAloft && body.z + state.player.eyesAboveFeet < water : isAloft;
    const int halvings = isWind && !isAloft ? 1 : 0;
    const auto part = [&](Fixed rate) { return isSheltered ? 0 : wholeUnits(rate) >> halvings << kPushShift; };
    push(body, {part(force.rate.x), part(force.rate.y)});
}

/// In Boom it weakens evenly with distance. From MBF on it does so with the square, within the same reach.
void pushFromPoint(const State& state, Body& body, const Force& force) {
    const bool squared = state.follows(Engine::Mbf21);
    if (!(squared ? body.shootable : body.isPlayer) || !state.sector(force.target).ground.wind)
        return;
    const int strength = wholeUnits(magnitude(force.rate.x));
    const Vector offset = body.place - force.centre;
    Fixed speed = (strength - (wholeUnits(roughLength(offset)) >> 1)) << (kPushShift - 1);
    if (speed > 0 && squared) {
        const std::int64_t x = wholeUnits(offset.x);
        const std::int64_t y = wholeUnits(offset.y);
        speed = static_cast<Fixed>((std::int64_t{strength} << 23) / (x * x + y * y + 1));
    }
    const Body source{.place = force.centre, .z = state.heights(force.target).floor, .height = 8};
    if (speed > 0 && canSee(state, body, source))
        push(body, towards(angleOf(force.centre - body.place) + (force.rate.x > 0 ? kHalfTurn : 0), speed));
}

void feelForces(const State& state, Body& body) {
    forEachForceUnder(state, body, [&](Index index, const Force& force) {
        if (force.kind == Force::Kind::Carry) {
            carry(state, body, index, force);
        } else if (force.kind == Force::Kind::Wind || force.kind == Force::Kind::Current) {
            blow(state, body, force);
        } else if (force.kind == Force::Kind::Friction && state.follows(Engine::Boom) && body.isPlayer) {
            Footing footing{body.friction, body.grip};
            standOn(state, body, force, footing);
            body.friction = footing.friction;
            body.grip = footing.grip;
        }
    });
    for (Index index = firstForceFrom(state, {Force::Kind::Point, 0}); index < state.map.facts().forces; ++index)
        pushFromPoint(state, body, state.map.force(index));
}

void loosenIfCarried(State& state, Index index) {
    const Thing thing = state.map.thing(index);
    if (state.fates[index] != Fate::Placed || thing.hangs ||
        (thing.role != Role::Scenery && thing.role != Role::Pickup))
        return;
    const Body body = restingBody(state, index);
    bool carried = false;
    forEachForceUnder(state, body,
                      [&](Index /*index*/, const Force& force) { carried |= force.kind == Force::Kind::Carry; });
    if (carried)
        addBody(state, body);
}

} // namespace

void startForces(State& state) {
    for (Index index = 0; index < state.map.facts().forces && !state.drives.isFull(); ++index)
        if (const Force force = state.map.force(index); force.control != kNone)
            state.drives.add({index, sumOfHeights(state, force.control)});
    if (state.map.facts().hasPushes && state.summary.scope != Scope::Looks)
        for (Index thing = 0; thing < state.fates.size(); ++thing)
            loosenIfCarried(state, thing);
}

void runForces(State& state) {
    for (Drive& drive : state.drives) {
        const Force force = state.map.force(drive.force);
        const Fixed heights = sumOfHeights(state, force.control);
        const Vector driven = times(force.rate, heights - drive.lastHeights);
        drive.lastHeights = heights;
        drive.rate = force.accelerates ? drive.rate + driven : driven;
        drive.shift = drive.shift + drive.rate;
    }
    if (!state.map.facts().hasPushes)
        return;
    for (Body& body : state.bodies)
        if (!body.gone)
            feelForces(state, body);
}

Footing footingOf(const State& state, const Body& body) {
    // Boom marks a body at the end of each tic. From MBF on, the floor is asked whenever it matters.
    if (!state.follows(Engine::Mbf21) || !state.map.facts().hasPushes)
        return {body.friction, body.grip};
    Footing footing;
    forEachForceUnder(state, body, [&](Index /*index*/, const Force& force) {
        if (force.kind == Force::Kind::Friction)
            standOn(state, body, force, footing);
    });
    return footing;
}

Vector shiftOf(const State& state, Force::Kind kind, Index target) {
    Vector shift;
    forEachForceOn(state, kind, target, [&](Index index, const Force& force) {
        if (force.kind != kind)
            return;
        const Drive* drive = driveOf(state, index);
        shift =
            shift + (drive ? drive->shift : Vector{force.rate.x * state.summary.tic, force.rate.y * state.summary.tic});
    });
    return shift;
}

} // namespace sw::world
