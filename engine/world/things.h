// The things in play. One stays where the map has it, at no cost, until something hurts or moves it.
#pragma once

#include "world/state.h"

namespace sw::world {

/// No thing is found from farther away than this, however wide it is.
inline constexpr Fixed kThingReach = units(32);

/// A thing that is there, be it loose or not.
struct Occupant {
    Index thing = kNone;
    Body* body = nullptr; ///< If it is loose.
    Vector place;
    Fixed radius = 0;
    bool solid = false;
    bool shootable = false;
    bool pickup = false;
};

using OccupantVisitor = FunctionRef<bool(const Occupant&)>;

/// Those whose centres are in the blocks, until `visit` returns false. Monsters are never among them.
bool forEachOccupant(const State& state, BlockRange blocks, OccupantVisitor visit);
/// Those whose squares overlap the square of this radius.
bool forEachOccupantAt(const State& state, Vector centre, Fixed radius, OccupantVisitor visit);

/// Of the feet of a thing that stands or hangs in `room`.
constexpr Fixed restingHeight(const Thing& thing, Heights room) {
    return thing.hangs ? room.ceiling - thing.height - thing.lift : room.floor + thing.lift;
}
/// The body that a thing which is not loose would have, at rest.
Body restingBody(const State& state, Index thing);
/// Its own, or the one that it would have.
Body bodyOf(const State& state, const Occupant& occupant);
/// Null unless the thing is loose.
Body* findBody(const State& state, Index thing);

/// Puts it among the others in the order of their things. Null if there is no room for one more.
Body* addBody(State& state, const Body& body);
/// Its body, which it gets now if it had none. Null if there is no room for one more.
Body* loosen(State& state, const Occupant& occupant);
void removeThing(State& state, const Occupant& occupant);

} // namespace sw::world
