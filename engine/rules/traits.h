// What a thing's type and a sector's type mean in play.
#pragma once

#include "rules/lock.h"

namespace sw::rules {

struct ThingTraits {
    bool solid = false;
    bool hangs = false;  ///< From the ceiling, with its feet its height below it.
    bool bright = false; ///< Drawn in full light.
    bool unseen = false; ///< The game does not draw it, as with a start.
    bool isMonster = false;
    bool isStart = false;
    bool isPickup = false;
    bool isDestination = false; ///< Of a teleport.
    bool isSpot = false;        ///< A place that specials name.
    bool isBossPart = false;
    bool slopes = false; ///< It tilts a plane of its sector.
    bool isPolyobjectPart = false;
    KeySet key = 0;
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
