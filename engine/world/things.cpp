#include "world/things.h"

#include "world/fit.h"

namespace sw::world {

bool forEachOccupant(const State& state, BlockRange blocks, OccupantVisitor visit) {
    // Those that the visitor loosens have had their turn, or will miss it.
    for (Body& body : std::span(state.bodies.begin(), state.bodies.end()))
        if (!body.gone && blocks.contains(state.map.facts().grid.blockAt(body.place)) &&
            !visit({body.thing, &body, body.place, body.radius, body.solid, body.shootable, body.pickup}))
            return false;
    return forEachBlock(blocks, [&](Block block) {
        return state.map.forEachThingIn(block, [&](Index index, const Thing& thing) {
            const bool inPlace = state.fates[index] == Fate::Placed || state.fates[index] == Fate::Settled;
            return !inPlace || thing.role == Role::Monster ||
                   visit({index, nullptr, thing.place, thing.radius, thing.solid, thing.frailty.health > 0,
                          thing.role == Role::Pickup});
        });
    });
}

bool forEachOccupantAt(const State& state, Vector centre, Fixed radius, OccupantVisitor visit) {
    const BlockRange blocks = state.map.facts().grid.blocksUnder(Box::around(centre, radius + kThingReach));
    return forEachOccupant(state, blocks, [&](const Occupant& other) {
        const Vector offset = other.place - centre;
        const Fixed apart = radius + other.radius;
        return magnitude(offset.x) >= apart || magnitude(offset.y) >= apart || visit(other);
    });
}

Body restingBody(const State& state, Index thing) {
    const Thing placed = state.map.thing(thing);
    Body body{.thing = thing,
              .place = placed.place,
              .angle = placed.angle,
              .radius = placed.radius,
              .height = placed.height,
              .sector = state.map.sectorAt(placed.place),
              .health = placed.frailty.health,
              .solid = placed.solid,
              .shootable = placed.frailty.health > 0,
              .pickup = placed.role == Role::Pickup,
              .hangs = placed.hangs};
    body.room = state.fates[thing] == Fate::Settled ? restingRoom(state, body) : state.heights(body.sector);
    body.z = restingHeight(placed, body.room);
    return body;
}

Body bodyOf(const State& state, const Occupant& occupant) {
    return occupant.body ? *occupant.body : restingBody(state, occupant.thing);
}

Body* findBody(const State& state, Index thing) {
    if (state.fates[thing] != Fate::Loose)
        return nullptr;
    return std::ranges::find(state.bodies, thing, &Body::thing);
}

Body* addBody(State& state, const Body& body) {
    if (state.bodies.isFull())
        return nullptr;
    Index* link = &state.summary.firstBody;
    while (*link != kNone && state.bodies[*link].thing < body.thing)
        link = &state.bodies[*link].next;
    Body& added = state.bodies.add(body);
    added.next = *link;
    *link = state.bodies.size() - 1;
    if (body.thing != kNone)
        state.fates[body.thing] = body.gone ? Fate::Gone : Fate::Loose;
    return &added;
}

Body* loosen(State& state, const Occupant& occupant) {
    return occupant.body ? occupant.body : addBody(state, restingBody(state, occupant.thing));
}

void removeThing(State& state, const Occupant& occupant) {
    state.fates[occupant.thing] = Fate::Gone;
    if (occupant.body)
        occupant.body->gone = true;
}

} // namespace sw::world
