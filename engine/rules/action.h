// What a line does and what sets it off, in terms that hold for every game, port and map format.
#pragma once

#include "rules/lock.h"

namespace sw::rules {

/// How far ahead of the player a line can be used.
inline constexpr int kUseRange = 64;
/// An open door stops this far below the lowest ceiling next to it.
inline constexpr int kDoorLip = 4;
/// Of an ordinary door, in the unit of `Action::speed`.
inline constexpr int kDoorSpeed = 16;

enum class Effect : std::uint8_t {
    None,
    // These move sectors.
    DoorCycle, ///< Opens, waits and closes.
    DoorOpen,
    DoorClose,
    DoorReopen, ///< Closes, waits and opens.
    Lift,       ///< Goes, waits and returns.
    PerpetualLift,
    ToggleLift,
    Floor,
    Ceiling,
    Elevator,
    Crusher,
    Stairs,
    Donut,
    Pillar,
    Mover, ///< In a way that none of the above describes.
    // These do not.
    StopLift,
    StopCrusher,
    Teleport,
    LineTeleport,
    Exit,
    Light,
    Strobe,
    ScrollWall,
    ScrollFloor,
    ScrollCeiling,
    Carry,
    Friction,
    Wind,
    Current,
    Pusher,
    Translucent,
    FloorLight,
    CeilingLight,
    Heights,
    Sky,
    Slope,
    Floor3d,
    Portal,
    LineId,
    Polyobject,
    Other,
    // These may do anything.
    Script,
    Unknown ///< The profile lacks the number.
};

/// What an action's tag names.
enum class Aim : std::uint8_t {
    Nothing,
    Sectors,
    Behind, ///< The sector behind the line, whatever the tag.
    Lines,
    OwnLine,
    Things
};

/// Where a mover or a light ends up, before `Action::amount` is added.
enum class Destination : std::uint8_t {
    None,
    LowestFloor,
    HighestFloor,
    NextHigherFloor,
    NextLowerFloor,
    LowestCeiling,
    HighestCeiling,
    NextHigherCeiling,
    NextLowerCeiling,
    OwnFloor,
    OwnCeiling,
    TriggerFloor,
    ShortestLower,
    ShortestUpper,
    Relative,
    Absolute,
    Brightest,
    Darkest
};

enum class Direction : std::uint8_t { None, Up, Down };
/// What a mover copies, and from which sector.
enum class Change : std::uint8_t { None, Flat, FlatAndType, FlatAndNoType };
enum class Model : std::uint8_t { Trigger, Neighbour };

/// A line is used and bumped from its front only. With none of these, an action works from the level's start or never.
struct Triggers {
    bool use = false;
    bool cross = false;
    bool shot = false;
    bool bump = false;

    constexpr bool any() const { return use || cross || shot || bump; }
    friend constexpr bool operator==(Triggers, Triggers) = default;
};

/// The planes that a slope tilts.
enum Plane : std::uint8_t { kFrontFloor = 1, kBackFloor = 2, kFrontCeiling = 4, kBackCeiling = 8 };

struct Action {
    Effect effect = Effect::None;
    Triggers byPlayer;
    Triggers byMonster;
    bool repeats = false;
    Lock lock;

    Aim aim = Aim::Nothing;
    std::int32_t tag = 0;
    std::int32_t within = 0; ///< The tag of the sectors in which a teleport seeks its thing, if not 0.
    std::int32_t lineId = 0; ///< The tag that the line itself gets, if not 0.

    Destination destination = Destination::None;
    Direction direction = Direction::None;
    std::int32_t amount = 0;
    std::int32_t speed = 0; ///< In eighths of a unit for each tic.
    std::int32_t wait = 0;  ///< In tics.
    Change change = Change::None;
    Model model = Model::Trigger;
    std::uint8_t planes = 0;
    bool crushes = false;
    bool silent = false;
    bool secret = false;
    bool reversed = false;
    bool anyFlat = false; ///< Stairs go on across a change of flat.
    bool additive = false;

    constexpr bool opensDoor() const { return effect == Effect::DoorCycle || effect == Effect::DoorOpen; }
    constexpr bool isDoor() const { return effect >= Effect::DoorCycle && effect <= Effect::DoorReopen; }
    constexpr bool movesSectors() const { return effect >= Effect::DoorCycle && effect <= Effect::Mover; }
    constexpr bool mayDoAnything() const { return effect == Effect::Script || effect == Effect::Unknown; }

    friend constexpr bool operator==(const Action&, const Action&) = default;
};

} // namespace sw::rules
