#include "world/teleports.h"

#include "world/damage.h"
#include "world/player.h"
#include "world/things.h"

namespace sw::world {
namespace {

using rules::Facing;

constexpr std::int16_t kFrozenTics = 18;
/// The random numbers that the two flashes take.
constexpr int kDrawsForFog = 2;
/// A body is moved off the line that it arrives on by at most so many 65,536ths.
constexpr int kMostNudges = 10;

void forEachPresent(const State& state, Role role, auto visit) {
    for (Index index = 0; index < state.fates.size(); ++index)
        if (state.fates[index] != Fate::Gone)
            if (const Thing thing = state.map.thing(index); thing.role == role)
                visit(index, thing);
}

/// The first in the first sector with the tag that has one.
Index destinationInSectors(const State& state, int tag) {
    Index found = kNone;
    Index foundIn = kNone;
    forEachPresent(state, Role::Destination, [&](Index index, const Thing& thing) {
        const Index sector = state.map.sectorAt(thing.place);
        if (sector < foundIn && state.map.sector(sector).tag == tag) {
            found = index;
            foundIn = sector;
        }
    });
    return found;
}

Index destinationTagged(const State& state, const rules::Action& action, Random& random) {
    const auto forEachFit = [&](Role role, auto visit) {
        forEachPresent(state, role, [&](Index index, const Thing& thing) {
            if (thing.tag == action.tag &&
                (action.within == 0 || state.map.sector(state.map.sectorAt(thing.place)).tag == action.within))
                visit(index);
        });
    };
    int count = 0;
    forEachFit(Role::Destination, [&](Index /*index*/) { ++count; });
    int toPass = count > 1 ? random.next() % count : 0;
    Index found = kNone;
    forEachFit(count > 0 ? Role::Destination : Role::Spot, [&](Index index) {
        if (toPass-- == 0)
            found = index;
    });
    return found;
}

std::optional<Arrival> arrivalAtThing(const State& state, const rules::Action& action, Index line, const Body& body,
                                      Random& random) {
    const bool namesThing = action.aim == rules::Aim::Things;
    const Index found = namesThing && action.tag != 0
                            ? destinationTagged(state, action, random)
                            : destinationInSectors(state, namesThing ? action.within : action.tag);
    if (found == kNone)
        return std::nullopt;
    const Thing destination = state.map.thing(found);
    const rules::Manner& manner = action.manner;
    Arrival arrival{destination.place, state.heights(state.map.sectorAt(destination.place)).floor, body.angle,
                    body.momentum};
    if (manner.keepsHeight)
        arrival.z += body.z - body.room.floor;
    if (manner.facing == Facing::Destination) {
        arrival.angle = destination.angle;
        arrival.stops = !manner.keepsSpeed;
    } else if (manner.facing != Facing::Kept && line != kNone) {
        const Angle turn = angleOf(state.map.line(line).along.way) - destination.angle + kQuarterTurn +
                           (manner.facing == Facing::TurnedBack ? kHalfTurn : 0);
        arrival.angle += turn;
        arrival.momentum = turned(body.momentum, turn);
    }
    return arrival;
}

/// Rounding may have put the place on the wrong side of the line.
Vector nudgedTo(Vector place, const Stretch& line, bool behind) {
    for (int nudges = 0; nudges < kMostNudges && isBehindLine(place, line) != behind; ++nudges) {
        if (magnitude(line.way.x) > magnitude(line.way.y))
            place.y += (line.way.x < 0) != behind ? 1 : -1;
        else
            place.x += (line.way.y < 0) != behind ? -1 : 1;
    }
    return place;
}

std::optional<Arrival> arrivalAtLine(const State& state, const rules::Action& action, Index line, const Body& body) {
    Index other = line == kNone ? kNone : state.map.lineTagged(action.tag, 0);
    while (other != kNone && (other == line || state.map.line(other).back == kNone))
        other = state.map.lineTagged(action.tag, other + 1);
    if (other == kNone)
        return std::nullopt;
    const Stretch entry = state.map.line(line).along;
    const Line exit = state.map.line(other);

    const Vector offset = body.place - entry.from;
    const Fixed along =
        magnitude(entry.way.x) > magnitude(entry.way.y) ? over(offset.x, entry.way.x) : over(offset.y, entry.way.y);
    const Vector place =
        exit.along.from + exit.along.way - times(exit.along.way, action.reversed ? kOne - along : along);
    const Angle turn = angleOf(exit.along.way) - angleOf(entry.way) + (action.reversed ? 0 : kHalfTurn);
    const Fixed frontFloor = state.heights(exit.front).floor;
    const Fixed backFloor = state.heights(exit.back).floor;
    // A player arrives on the higher side of a step, so that the view does not jump.
    const bool behind = action.reversed || (&body == state.playerBody() && frontFloor < backFloor);
    return Arrival{nudgedTo(place, exit.along, behind), body.z - body.room.floor + std::max(frontFloor, backFloor),
                   body.angle + turn, turned(body.momentum, turn)};
}

bool clearPlace(State& state, Body& body, Vector place) {
    return forEachOccupantAt(state, place, body.radius, [&](const Occupant& other) {
        if (other.body == &body || !other.shootable)
            return true;
        if (Body* victim = body.isPlayer ? loosen(state, other) : nullptr)
            hurt(state, *victim, kDeadlyDamage, &body);
        return body.isPlayer;
    });
}

} // namespace

std::optional<Arrival> arrivalOf(const State& state, const rules::Action& action, Index line, const Body& body,
                                 Random& random) {
    if (action.effect == rules::Effect::LineTeleport)
        return arrivalAtLine(state, action, line, body);
    return arrivalAtThing(state, action, line, body, random);
}

bool teleport(State& state, const rules::Action& action, Index line, Body& body) {
    const std::optional<Arrival> arrival = arrivalOf(state, action, line, body, state.summary.random);
    if (!arrival || !clearPlace(state, body, arrival->place))
        return false;
    body.place = arrival->place;
    body.sector = state.map.sectorAt(body.place);
    body.room = state.heights(body.sector);
    body.z = arrival->z;
    body.angle = arrival->angle;
    body.momentum = arrival->momentum;
    body.teleportedAt = state.now();
    if (arrival->stops) {
        body.momentum = {};
        body.rise = 0;
        body.frozenTics = body.isPlayer ? kFrozenTics : 0;
    }
    if (action.effect == rules::Effect::Teleport && !action.silent)
        state.summary.random.skip(kDrawsForFog);
    if (&body == state.playerBody())
        placeEyes(state);
    return true;
}

} // namespace sw::world
