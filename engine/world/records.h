// All that changes in play. None of these has padding, so two states are the same if their bytes are.
#pragma once

#include "world/map.h"
#include "world/random.h"

namespace sw::world {

/// What is left of a sector's type once its lights and doors have started. Specials copy it from sector to sector.
struct Ground {
    std::uint8_t damage = 0;
    bool kills = false;
    bool endsLevel = false;
    bool secret = false;
    bool friction = false;
    bool wind = false;
};

/// A sector gets one of these when something first changes it.
struct ChangedSector {
    Heights heights;
    Index index = kNone;
    Index floorFlatOf = kNone; ///< The sector whose flat, as the map has it, it shows.
    Index ceilingFlatOf = kNone;
    Index staircase = kNone; ///< The first step of the last generalised stairs that it was a step of.
    std::int16_t light = 0;
    Ground ground;
    bool floorBusy = false;
    bool ceilingBusy = false;
    bool touchedBySpecial = false; ///< It is not only its own light that changes.
    bool unused = false;
};

/// Moves a floor, a ceiling or both.
struct Mover {
    enum class Kind : std::uint8_t {
        DoorCycle,
        DoorOpen,
        DoorClose,
        DoorReopen,
        Lift,       ///< It ends at the top.
        RisingLift, ///< It ends at the bottom.
        Platform,   ///< It rises and stays, but goes back if it is blocked.
        PerpetualLift,
        ToggleLift,
        Floor,
        Ceiling,
        Crusher,
        Elevator
    };
    enum class Phase : std::uint8_t { Up, Down, Waiting, Delayed };

    Index sector = kNone;
    /// Where it ends going down, and going up. An elevator's floor ends at `low`, and its ceiling at `high`.
    Fixed low = 0;
    Fixed high = 0;
    Fixed speed = 0;
    std::int32_t wait = 0;
    std::int32_t countdown = 0;
    std::int32_t tag = 0; ///< By which a lift or a ceiling is stopped. Of a door, that of the sectors that it lights.
    Index newFlatOf = kNone;
    BlockRange near; ///< Where things may be in its way.
    Ground newGround;
    Kind kind = Kind::Floor;
    Phase phase = Phase::Up;
    rules::Change change = rules::Change::None; ///< What it copies when it arrives.
    bool stopped = false;
    bool crushes = false;
    bool slows = false; ///< When something is in its way.
    bool slowed = false;
    bool isLockedStep = false;
    bool finished = false;
    bool unused = false;

    constexpr bool isDoor() const { return kind <= Kind::DoorReopen; }
    constexpr bool isLift() const { return kind >= Kind::Lift && kind <= Kind::ToggleLift; }
    constexpr bool isCeiling() const { return kind == Kind::Ceiling || kind == Kind::Crusher; }
    constexpr bool holdsFloor() const { return !isDoor() && !isCeiling(); }
    constexpr bool holdsCeiling() const { return isDoor() || isCeiling() || kind == Kind::Elevator; }
};

struct Light {
    Index sector = kNone;
    std::int16_t darkest = 0;
    std::int16_t brightest = 0;
    std::int16_t countdown = 0;
    rules::Lighting kind = rules::Lighting::Steady;
    bool rising = false;
};

/// How much of its speed a body on ordinary ground keeps in a tic, and how hard the player pushes off from it.
inline constexpr Fixed kUsualFriction = 0xE800;
inline constexpr Fixed kUsualGrip = 2048;

/// The player, a voodoo doll, or a thing that has been hurt or moved.
struct Body {
    Index thing = kNone;
    Index next = kNone; ///< Bodies move in the order of their things.
    Vector place;
    Fixed z = 0;
    Vector momentum;
    Fixed rise = 0; ///< The upward part of its momentum.
    Angle angle = 0;
    Fixed radius = 0;
    Fixed height = 0;
    Heights room; ///< The highest floor and the lowest ceiling that it touches.
    Index sector = kNone;
    Fixed friction = kUsualFriction;
    Fixed grip = kUsualGrip;
    std::int32_t health = 0;
    std::int32_t teleportedAt = 0;
    std::int16_t frozenTics = 0; ///< After a teleport.
    std::int16_t dyingTics = 0;  ///< Until it has gone.
    bool isPlayer = false;       ///< Or a voodoo doll.
    bool solid = false;
    bool shootable = false;
    bool pickup = false;
    bool hangs = false;
    bool dead = false;
    bool gone = false;
    bool pushed = false; ///< By a force, since it last moved.
};

enum class GunPhase : std::uint8_t { Ready, Aiming, Recoiling, Returning };

struct Player {
    Index body = kNone;
    Fixed eyesAboveFeet = 0;
    Fixed eyeHeight = 0; ///< The same without the bobbing.
    Fixed eyeRise = 0;
    std::int32_t health = 0;
    std::int32_t armour = 0;
    std::int32_t suitTics = 0;
    std::int32_t shieldTics = 0;
    std::int32_t secrets = 0;
    std::int32_t pickups = 0;
    rules::Ammunition ammunition{};
    rules::Lock lockedOutBy;
    rules::KeySet keys = 0;
    std::uint16_t weapons = 0; ///< A bit for each that has been picked up. Only the pistol is fired.

    // The tic in which each last happened, or 0.
    std::int32_t hurtAt = 0;
    std::int32_t firedAt = 0;
    std::int32_t secretAt = 0;
    std::int32_t pickedUpAt = 0;
    std::int32_t lockedOutAt = 0;
    Index pickedUp = kNone;

    std::uint8_t armourClass = 0;
    std::uint8_t gunTics = 0;
    GunPhase gunPhase = GunPhase::Ready;
    bool refiring = false;
    bool hasBackpack = false;
    bool holdsUse = false;
    bool onGround = true; ///< As of the last tic in which the player could steer.
    bool steering = false;
};

struct TriggerState {
    std::uint32_t switchedAt : 30 = 0; ///< The tic in which its picture last changed, or 0.
    std::uint32_t usedUp : 1 = 0;
    std::uint32_t turnedRound : 1 = 0; ///< Generalised stairs go the other way each time.
};

/// What has become of a thing.
enum class Fate : std::uint8_t {
    Gone,
    Placed,  ///< As the map has it.
    Settled, ///< A sector near it has moved, so it rests on the highest floor that it touches.
    Loose    ///< It is a `Body`.
};

/// Of a force that a sector's heights drive.
struct Drive {
    Index force = kNone;
    Fixed lastHeights = 0; ///< The sum of the floor and the ceiling.
    Vector rate;           ///< In this tic.
    Vector shift;          ///< So far.
};

enum class Exit : std::uint8_t { None, Normal, Secret };

/// How much of a level plays.
enum class Scope : std::uint8_t {
    Everything,
    Machinery, ///< There is no player and no voodoo doll, and locks open.
    Looks      ///< Only lights and scrolling pictures.
};

struct Summary {
    std::int32_t tic = 0; ///< How many have been played.
    Random random = Random::dooms();
    Player player;
    std::int32_t allSecrets = 0;
    std::int32_t allPickups = 0;
    Index firstBody = kNone;
    // How much of each list is in use.
    std::uint32_t changedSectors = 0;
    std::uint32_t movers = 0;
    std::uint32_t lights = 0;
    std::uint32_t bodies = 0;
    std::uint32_t drives = 0;
    std::uint8_t skill = 0; ///< From 0, the easiest, to 4.
    Scope scope = Scope::Everything;
    Exit exit = Exit::None;
    bool playerIsDead = false;
};

} // namespace sw::world
