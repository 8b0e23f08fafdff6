// The number that a pack stores for each choice is its place in one of these lists. Add to their ends only.
#pragma once

#include "world/map.h"

#include <array>

namespace sw::pack {

inline constexpr std::array kEngines{world::Engine::Doom, world::Engine::Boom, world::Engine::Mbf21};
inline constexpr std::array kRoles = [] {
    using enum world::Role;
    return std::array{Scenery, Start, Pickup, Monster, Destination, Spot};
}();
inline constexpr std::array kForceKinds = [] {
    using enum world::Force::Kind;
    return std::array{ScrollFloor, ScrollCeiling, Carry, Wind, Current, Friction, ScrollWall, Point};
}();
inline constexpr std::array kLightings = [] {
    using enum rules::Lighting;
    return std::array{Steady, Flicker, FastBlink, SlowBlink, FastSync, SlowSync, Glow, Fire, Other};
}();
inline constexpr std::array kTimedDoors{rules::TimedDoor::None, rules::TimedDoor::Closes, rules::TimedDoor::Opens};
inline constexpr std::array kEffects = [] {
    using enum rules::Effect;
    return std::array{
        None,     DoorCycle,    DoorOpen, DoorClose, DoorReopen,  Lift,       PerpetualLift, ToggleLift,    Floor,
        Ceiling,  Elevator,     Crusher,  Stairs,    Donut,       Pillar,     Mover,         StopLift,      StopCrusher,
        Teleport, LineTeleport, Exit,     Light,     Strobe,      ScrollWall, ScrollFloor,   ScrollCeiling, Carry,
        Friction, Wind,         Current,  Pusher,    Translucent, FloorLight, CeilingLight,  Heights,       Sky,
        Slope,    Floor3d,      Portal,   LineId,    Polyobject,  Other,      Script,        Unknown};
}();
inline constexpr std::array kAims = [] {
    using enum rules::Aim;
    return std::array{Nothing, Sectors, Behind, Lines, OwnLine, Things};
}();
inline constexpr std::array kDestinations = [] {
    using enum rules::Destination;
    return std::array{
        None,           LowestFloor,       HighestFloor,     NextHigherFloor, NextLowerFloor, LowestCeiling,
        HighestCeiling, NextHigherCeiling, NextLowerCeiling, OwnFloor,        OwnCeiling,     TriggerFloor,
        ShortestLower,  ShortestUpper,     Relative,         Absolute,        Brightest,      Darkest};
}();
inline constexpr std::array kDirections{rules::Direction::None, rules::Direction::Up, rules::Direction::Down};
inline constexpr std::array kChanges{rules::Change::None, rules::Change::Flat, rules::Change::FlatAndType,
                                     rules::Change::FlatAndNoType};
inline constexpr std::array kModels{rules::Model::Trigger, rules::Model::Neighbour};
inline constexpr std::array kBusyWays{rules::Busy::Nothing, rules::Busy::TurnsRound, rules::Busy::StartsAnyway};
inline constexpr std::array kSpreads{rules::Spread::No, rules::Spread::Both, rules::Spread::CeilingOrFloor};
inline constexpr std::array kFacings{rules::Facing::Destination, rules::Facing::Kept, rules::Facing::Turned,
                                     rules::Facing::TurnedBack};
inline constexpr std::array kAlongs{rules::Along::Line, rules::Along::Offsets, rules::Along::Given};
inline constexpr std::array kDrivens{rules::Driven::No, rules::Driven::Displacement, rules::Driven::Acceleration};

static_assert(kEffects.size() == static_cast<std::size_t>(rules::Effect::Unknown) + 1, "a new effect needs a number");

} // namespace sw::pack
