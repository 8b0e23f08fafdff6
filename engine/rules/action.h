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
inline constexpr int kDoorWait = 150;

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

/// What a push on a door does while the door is running.
enum class Busy : std::uint8_t { Nothing, TurnsRound, StartsAnyway };
/// The ceiling rises to the highest beside it, and the floor sinks to the lowest.
enum class Spread : std::uint8_t { No, Both, CeilingOrFloor };
/// After a teleport. To be turned is to keep one's angle to the line, as if that had been at the destination.
enum class Facing : std::uint8_t { Destination, Kept, Turned, TurnedBack };
/// What gives a force its direction and strength.
enum class Along : std::uint8_t { Line, Offsets, Given };
/// How the heights of the sector in front of its line drive a scroller.
enum class Driven : std::uint8_t { No, Displacement, Acceleration };

/// The fine points in which specials of one effect differ. Only play minds them.
struct Manner {
    Effect playsAs = Effect::Unknown; ///< In the place of the action's effect, unless it is unknown.
    Busy whenBusy = Busy::Nothing;
    Spread spreads = Spread::No;
    Facing facing = Facing::Destination;
    Along along = Along::Line;
    Driven driven = Driven::No;

    bool isPushed = false;        ///< It is no switch, and keeps its picture.
    bool isPlatform = false;      ///< A floor that goes back if it is blocked.
    bool changesFirst = false;    ///< It copies the flat when it starts, and not when it arrives.
    bool underOwnCeiling = false; ///< The destination is no higher than that.
    bool staysIfLevel = false;    ///< The amount is not added to a destination at which it already is.
    bool belowZero = false;       ///< Of an absolute height.
    bool instant = false;
    bool slows = false;      ///< When something is in its way.
    bool alternates = false; ///< Stairs that go the other way each time, unless they are pushed.
    bool keepsHeight = false;
    bool keepsSpeed = false;
    bool withFlat = false;          ///< A conveyor whose flat scrolls too.
    bool crossedSinceMbf21 = false; ///< Boom overlooks it among the lines that are crossed.

    std::int32_t delay = 0;       ///< Before a door starts, in tics.
    std::int32_t litTag = 0;      ///< Of the sectors whose light follows a door.
    std::int32_t secondSpeed = 0; ///< Of a donut's ring, if not 0.
    /// Where they are given: a scroller's 64ths of a unit for each tic, or a force's strength and angle of 256. By
    /// offsets, x is what they are divided by.
    std::int32_t x = 0;
    std::int32_t y = 0;

    friend constexpr bool operator==(const Manner&, const Manner&) = default;
};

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
    Manner manner;

    constexpr Effect played() const { return manner.playsAs == Effect::Unknown ? effect : manner.playsAs; }
    constexpr bool opensDoor() const { return effect == Effect::DoorCycle || effect == Effect::DoorOpen; }
    constexpr bool isDoor() const { return effect >= Effect::DoorCycle && effect <= Effect::DoorReopen; }
    constexpr bool movesSectors() const { return effect >= Effect::DoorCycle && effect <= Effect::Mover; }
    constexpr bool mayDoAnything() const { return effect == Effect::Script || effect == Effect::Unknown; }

    friend constexpr bool operator==(const Action&, const Action&) = default;
};

} // namespace sw::rules
