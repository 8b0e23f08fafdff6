// One thing that a player in a region may do: go on to another, or set something off.
#pragma once

#include "solve/model/terrain.h"

namespace sw::solve {

struct Way {
    enum class Kind : std::uint8_t { Walk, Leap, Cross, Use, Shoot, Bump, Touch, Stay };
    /// A region that a leap goes over, a line that a hand or a bullet goes through, or the sector of a thing.
    struct Passed {
        Index index = kNone;
        float distance = 0;
    };

    Kind kind = Kind::Walk;
    RegionId from = kNone;
    RegionId beside = kNone; ///< What is stepped into, by a walk or to cross a line.
    RegionId to = kNone;     ///< Where a walk, a leap or a teleport ends.
    /// What is set off. Of a walk, a teleport that takes the player elsewhere while it works.
    Goal goal = kNone;
    Cell at;                    ///< Where the player stands for it.
    Vec2 aim;                   ///< Where the player heads or looks from there.
    std::vector<Passed> passed; ///< In order. A leap lands in the last.
    std::vector<Index> moving;  ///< The sectors that may move, and on which it depends whether it works.
    bool worksAtStart = false;  ///< For a player who stands on the floor of the region.

    bool setsOff() const { return kind != Kind::Walk && goal != kNone; }
    bool teleports() const { return setsOff() && to != kNone; }
};

/// What the player is taken to be able to do.
struct Ability {
    Size size;
    int climb = doom::kMaxStep;
    float speed = 0;    ///< At the most, in units for each tic.
    float hangTime = 0; ///< The tics that a jump adds to a leap.
    /// It errs on the side of the player, so that what it cannot do cannot be done. Otherwise it errs on the side of
    /// what a pilot can do.
    bool isGenerous = false;
    rules::KeySet keys = 0;   ///< Those that may have been brought along.
    std::vector<Index> opens; ///< Sectors that are taken to go to any height.
};

/// A strafing run gets faster than this only from a run-up that few places have room for.
inline Ability pilotsAbility() {
    constexpr world::Fixed kRadius = world::units(doom::kPlayerRadius);
    return {.size = {kRadius, kRadius}, .speed = 19.5F};
}

/// A little thinner than Doom's player, to find the tight places that lie between cells, and with the fastest leaps.
inline Ability boldAbility() {
    constexpr world::Fixed kRadius = world::units(doom::kPlayerRadius - 2);
    return {.size = {kRadius, kRadius}, .speed = 21};
}

/// What the ways of every region are made from.
struct Survey {
    const Play& start;
    const world::Map& map;
    const Goals& goals;
    Ability ability;
    Terrain terrain;
    // By sector.
    std::vector<bool> moves;  ///< Whether anything may move it.
    std::vector<Span> utmost; ///< All that it may ever pass through.
};

} // namespace sw::solve
