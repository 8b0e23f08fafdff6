// What the solver has shown of a level.
#pragma once

#include "solve/route.h"

#include <optional>

namespace sw::solve {

enum class Verdict : std::uint8_t {
    Finished, ///< The route has been played to an exit.
    Blocked,  ///< Not even a player who is given the benefit of every doubt gets to one.
    Unknown
};

/// Why a verdict is unknown.
enum class Doubt : std::uint8_t {
    None,
    BossDeath,  ///< The route ends the level, but only with a death that no demo without monsters can hold.
    Monster,    ///< No exit can be reached unless a monster sets something off.
    Unplayed,   ///< The level has something that `world` does not play. The route may reach an exit without it.
    NoRoute,    ///< The search has tried all that it could think of.
    OutOfEffort ///< It was stopped first, or had done as much as it may.
};

/// What a level may have that bears on where the player gets, and that `world` does not play.
enum class Unplayed : std::uint8_t { Script, Polyobject, Portal, Floor3d, Slope, Special, Current, Flight, BossAction };

/// What keeps the player from something. Of its line, thing and sector, those that do not apply are none.
struct Obstacle {
    enum class Kind : std::uint8_t {
        NoExit,       ///< There is none that a player can set off.
        NoOpening,    ///< Only walls lie between.
        OutOfTouch,   ///< The player gets near, but cannot cross the line, use it or pick the thing up.
        Gap,          ///< It is too narrow.
        Thing,        ///< It is solid.
        Impassable,   ///< The line's flag says so.
        Step,         ///< `amount` is its height.
        Headroom,     ///< `amount` is all that there is. Nothing that the player can set off gives enough.
        MissingKey,   ///< The line is locked, and the skill has no key for it.
        KeyBeyond,    ///< The line is locked, and its key, the thing, is out of reach.
        TriggerBeyond ///< The line would move the sector that is in the way, but is out of reach.
    };

    Kind kind = Kind::NoOpening;
    Vec2 place;
    LineId line;
    ThingId thing;
    SectorId sector;
    int amount = 0;
};

struct Block {
    LineId exit; ///< The one that it is about. None for a floor that ends the level, or if there is no exit.
    /// The first keeps the player from the exit. A key or a trigger that is out of reach is followed by what keeps the
    /// player from that.
    std::vector<Obstacle> obstacles;
    /// The last key or trigger lies beyond one of these very obstacles.
    bool isCircular = false;
};

/// A route after which the player is alive, and no exit is left.
struct SoftLock {
    enum class Kind : std::uint8_t {
        Trap,   ///< The player drops or teleports into a place, or a door shuts behind.
        Trigger ///< The line changes the level for good, or works only once.
    };

    Kind kind = Kind::Trap;
    Route route;
    LineId line;                   ///< Of a trigger.
    std::vector<SectorId> sectors; ///< Those of the trap, or those that the trigger moves.
    Vec2 place;                    ///< Where the player is left.
    int lowestEdge = 0;            ///< The height of the lowest step out of a trap, or 0 if it has none.
};

struct Solution {
    Verdict verdict = Verdict::Unknown;
    Doubt doubt = Doubt::None;
    std::vector<Unplayed> unplayed;
    /// To an exit, if its last step says so. Otherwise as far as the search got, which may be no way at all.
    Route route;
    Block block;                 ///< Where it is blocked, or would be but for monsters.
    std::optional<Vec2> trouble; ///< Where a search that found no route last gave up.
    std::vector<SoftLock> softLocks;
};

} // namespace sw::solve
