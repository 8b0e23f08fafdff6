// What a thing's type and a sector's type mean in play.
#pragma once

#include "rules/lock.h"

namespace sw::rules {

inline constexpr int kSkills = 5;

/// Of each kind. The pistol fires the first.
using Ammunition = std::array<std::int16_t, 4>;

/// What a pick-up gives. Health and armour are topped up by so much, to at most their limits.
struct Gift {
    std::int16_t health = 0;
    std::int16_t healthLimit = 0;
    std::int16_t armour = 0;
    std::int16_t armourLimit = 0;
    std::uint8_t armourClass = 0; ///< 1 takes a third of the damage, and 2 half. 0 keeps what the player has.
    std::uint8_t weapon = 0;      ///< From 1 to 15, if it is one.
    Ammunition ammunition{};
    std::int16_t suitTics = 0;   ///< For so long, floors do not hurt.
    std::int16_t shieldTics = 0; ///< For so long, nothing does.
    KeySet key = 0;
    bool backpack = false; ///< It doubles the limits of ammunition.
    bool alwaysTaken = false;

    /// Whether a player who has no use for it leaves it lying.
    constexpr bool mayBeLeft() const {
        return !alwaysTaken && (health > 0 || armour > 0 || weapon > 0 || ammunition != Ammunition());
    }
};

/// How a thing that is no monster is destroyed.
struct Frailty {
    std::int16_t health = 0; ///< 0 where nothing hurts it.
    std::int16_t fuse = 0;   ///< The tics from its end to what follows.
    std::int16_t blast = 0;  ///< The damage at its centre, which falls off by 1 for each unit.
    bool endsLevel = false;

    friend constexpr bool operator==(const Frailty&, const Frailty&) = default;
};

struct ThingTraits {
    bool solid = false;
    bool hangs = false;  ///< From the ceiling, with its feet its height below it.
    bool bright = false; ///< Drawn in full light.
    bool fuzzy = false;  ///< Drawn as a shadow, as a spectre is.
    bool unseen = false; ///< The game does not draw it, as with a start.
    bool isMonster = false;
    bool isStart = false;
    bool isPickup = false;
    bool isDestination = false; ///< Of a teleport.
    bool isSpot = false;        ///< A place that specials name.
    bool isBossPart = false;
    bool slopes = false; ///< It tilts a plane of its sector.
    bool isPolyobjectPart = false;
    bool givesFlight = false;
    bool pushes = false; ///< It is the centre of a force, as is one that pulls.
    bool pulls = false;
    KeySet key = 0;
    Gift gift; ///< But for the key.
    Frailty frailty;
};

enum class Lighting : std::uint8_t { Steady, Flicker, FastBlink, SlowBlink, FastSync, SlowSync, Glow, Fire, Other };
enum class TimedDoor : std::uint8_t { None, Closes, Opens };

struct SectorTraits {
    std::int32_t damage = 0; ///< For each 32 tics.
    bool kills = false;
    bool endsLevel = false;
    bool secret = false;
    bool friction = false;
    bool wind = false;
    bool scrolls = false;
    Lighting lighting = Lighting::Steady;
    TimedDoor door = TimedDoor::None;

    friend constexpr bool operator==(const SectorTraits&, const SectorTraits&) = default;
};

} // namespace sw::rules
