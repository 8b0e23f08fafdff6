// The records by which a sector level is played, with every number turned into its meaning. See docs/flash-pack.md.
#pragma once

#include "pack/records.h"

#include <array>

namespace sw::pack {

/// Every sector level since version 2 has one.
struct Facts {
    static constexpr SectionId kSection = SectionId::Facts;
    std::uint8_t engine, flags;
    std::int16_t gridLeft, gridBottom;
    std::uint16_t gridColumns, gridRows;
    std::array<std::int16_t, 4> ammunitionLimits;
    std::uint16_t changedSectors, movers, lights, bodies, drives;
};

struct SectorType {
    static constexpr SectionId kSection = SectionId::SectorTypes;
    std::int32_t damage;
    std::uint8_t lighting, door;
    std::uint16_t flags;
    std::uint16_t water;
    // These are 0 where no special asks.
    std::uint16_t flat; ///< Equal for sectors with the same floor flat.
    std::int16_t shortestLower, shortestUpper;
};

struct Thing {
    static constexpr SectionId kSection = SectionId::Things;
    std::int16_t x, y;
    std::uint16_t angle; ///< In 65,536ths of a turn.
    std::uint16_t sector, type;
};

struct ThingType {
    static constexpr SectionId kSection = SectionId::ThingTypes;
    /// Of a radius or a height.
    static constexpr std::int16_t kLargest = INT16_MAX / 4;
    std::int32_t tag;
    std::int16_t lift, radius, height;
    std::int16_t health, fuse, blast;
    std::uint16_t trigger, gift;
    std::uint8_t role, flags;
    std::uint16_t unused;
};

struct Gift {
    static constexpr SectionId kSection = SectionId::Gifts;
    std::int16_t health, healthLimit, armour, armourLimit;
    std::array<std::int16_t, 4> ammunition;
    std::int16_t suitTics, shieldTics;
    std::uint16_t key;
    std::uint8_t armourClass, weapon;
    std::uint16_t flags;
};

/// Those of lines come first, in the order of their lines.
struct Trigger {
    static constexpr SectionId kSection = SectionId::Triggers;
    std::int32_t tag;
    std::uint16_t line, action;
};

struct Action {
    static constexpr SectionId kSection = SectionId::Actions;
    std::uint32_t flags;
    std::uint8_t effect, playsAs, aim, destination, direction, change, model, planes, whenBusy, spreads, facing, along,
        driven;
    std::uint8_t byDeath; ///< 1 where the death of a boss sets it off.
    std::uint16_t allKeys;
    std::array<std::uint16_t, 3> oneOfKeys;
    std::uint16_t unused;
    std::int32_t within, lineId, amount, speed, wait, delay, litTag, secondSpeed, x, y;
};

struct Force {
    static constexpr SectionId kSection = SectionId::Forces;
    std::int32_t rateX, rateY, centreX, centreY; ///< With 16 fractional bits.
    std::uint16_t target, control;
    std::uint8_t kind, accelerates;
    std::uint16_t unused;
};

/// Sorted by tag, and then by index. Tag 0 is not listed.
template <SectionId kId>
struct TagEntry {
    static constexpr SectionId kSection = kId;
    std::int32_t tag;
    std::uint32_t index;
};
using SectorTag = TagEntry<SectionId::SectorTags>;
using LineTag = TagEntry<SectionId::LineTags>;

/// Of a block that has lines. They are sorted by row, and then by column.
struct BlockList {
    static constexpr SectionId kSection = SectionId::Blocks;
    std::uint16_t column, row;
    std::uint16_t firstByte; ///< See pack/line_list.h.
};

/// Of a sector whose lines a special or a light may ask for. They are sorted.
struct SectorList {
    static constexpr SectionId kSection = SectionId::SectorLists;
    std::uint16_t sector, firstByte;
};

template <SectionId kId>
struct ListByte {
    static constexpr SectionId kSection = kId;
    std::uint8_t byte;
};
using BlockLineByte = ListByte<SectionId::BlockLines>;
using SectorLineByte = ListByte<SectionId::SectorLines>;

/// Sorted as their blocks are, and within one block from the last thing.
struct BlockThing {
    static constexpr SectionId kSection = SectionId::BlockThings;
    std::uint16_t thing;
};

/// A place where the player meets a monster whose death sets something off.
struct Boss {
    static constexpr SectionId kSection = SectionId::Bosses;
    /// How near the player has to come, along each axis.
    static constexpr int kReach = 192;
    static constexpr std::uint32_t kMost = 64;
    std::int16_t x, y;
};

} // namespace sw::pack
