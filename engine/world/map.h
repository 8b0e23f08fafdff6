// A level as play reads it: what never changes, with every number already turned into its meaning.
#pragma once

#include "common/function_ref.h"
#include "rules/action.h"
#include "rules/traits.h"
#include "world/blocks.h"

namespace sw::world {

/// Of a line, a sector or a thing. They are in the order of the WAD, but may have gaps.
using Index = std::uint32_t;
inline constexpr Index kNone = 0xFFFF'FFFF;

/// Whose ways are followed where engines differ.
enum class Engine : std::uint8_t { Doom, Boom, Mbf21 };

struct Line {
    Stretch along;
    Index index = kNone;
    Index front = kNone;   ///< A sector, which every line has.
    Index back = kNone;    ///< Likewise, unless it is one-sided.
    Index trigger = kNone; ///< If it has a special of any kind.
    bool twoSided = false; ///< Its flag, which an imperfect map may set or lack wrongly.
    bool blocksPlayers = false;
    bool blocksOthers = false;
    bool blocksUseAndShots = false;
    bool passesUse = false;

    Index sectorBeyond(Index sector) const { return front == sector ? back : front; }
};

struct Heights {
    Fixed floor = 0;
    Fixed ceiling = 0;

    friend constexpr bool operator==(Heights, Heights) = default;
};

struct Sector {
    std::int16_t light = 0;
    std::int32_t tag = 0;
    rules::SectorTraits traits;
    Index water = kNone; ///< The sector whose floor is the surface of its deep water.

    friend constexpr bool operator==(const Sector&, const Sector&) = default;
};

enum class Role : std::uint8_t { Scenery, Start, Pickup, Monster, Destination, Spot };

struct Thing {
    Vector place;
    Fixed lift = 0; ///< From the floor, or down from the ceiling if it hangs.
    Angle angle = 0;
    Fixed radius = 0;
    Fixed height = 0;
    std::int32_t tag = 0;
    Index trigger = kNone;   ///< What picking it up sets off.
    std::uint8_t skills = 0; ///< A bit for each on which it is there, from the easiest. None for a gap.
    Role role = Role::Scenery;
    bool solid = false;
    bool hangs = false;
    bool animated = false;
    rules::Frailty frailty;

    friend constexpr bool operator==(const Thing&, const Thing&) = default;
};

struct Trigger {
    rules::Action action;
    Index line = kNone;           ///< None for what a thing sets off, and for one that several lines share.
    std::uint8_t deathSkills = 0; ///< The skills on which some monster's death sets it off.

    friend constexpr bool operator==(const Trigger&, const Trigger&) = default;
};

/// What works on a sector or a wall from the start, for ever.
struct Force {
    enum class Kind : std::uint8_t { ScrollFloor, ScrollCeiling, Carry, Wind, Current, Friction, ScrollWall, Point };

    Kind kind = Kind::ScrollWall;
    Index target = kNone; ///< A line for `ScrollWall`, and otherwise a sector.
    /// For each tic, or for each unit that the control sector moves. Of `Friction`, x is the length of its line. Of
    /// `Point`, x is its strength, which is negative where it pulls.
    Vector rate;
    Vector centre;         ///< Of `Point`.
    Index control = kNone; ///< The sector whose heights drive it, if any does.
    bool accelerates = false;

    friend constexpr bool operator==(const Force&, const Force&) = default;
    constexpr bool onlyScrolls() const {
        return kind == Kind::ScrollFloor || kind == Kind::ScrollCeiling || kind == Kind::ScrollWall;
    }
    /// A map's forces are sorted by this.
    constexpr std::uint64_t order() const {
        const std::uint64_t group = kind < Kind::ScrollWall ? 0 : static_cast<std::uint64_t>(kind);
        return group << 32 | target;
    }
};

/// How many of each there are, or may be at once. What finds no room does not start.
struct Capacity {
    // Above every index.
    std::uint32_t sectors = 0;
    std::uint32_t things = 0;
    std::uint32_t triggers = 0;
    // The lists of a `State`.
    std::uint32_t changedSectors = 0;
    std::uint32_t movers = 0;
    std::uint32_t lights = 0;
    std::uint32_t bodies = 0;
    std::uint32_t drives = 0;
};

struct Facts {
    Engine engine = Engine::Doom;
    bool hexenSpecials = false;
    bool hasPushes = false; ///< Some force acts on bodies.
    Grid grid;
    Index firstLine = kNone;
    std::uint32_t forces = 0;
    rules::Ammunition ammunitionLimits{};
    Capacity capacity;
};

/// The editor's levels and the board's packs each have one. A visitor returns whether to go on, and so does the
/// function that takes it.
class Map {
public:
    using LineVisitor = FunctionRef<bool(const Line&)>;
    using ThingVisitor = FunctionRef<bool(Index, const Thing&)>;

    const Facts& facts() const { return facts_; }

    virtual Line line(Index index) const = 0;
    /// A gap among the sectors has zeros.
    virtual Heights heights(Index sector) const = 0;
    virtual Sector sector(Index index) const = 0;
    virtual Thing thing(Index index) const = 0;
    virtual rules::Gift gift(Index thing) const = 0;
    virtual Trigger trigger(Index index) const = 0;
    virtual Force force(Index index) const = 0;

    /// As in Doom, even a place in the void is in some sector.
    virtual Index sectorAt(Vector place) const = 0;
    /// In order. The block is on the grid.
    virtual bool forEachLineIn(Block block, LineVisitor visit) const = 0;
    /// From the last, by where the level has them.
    virtual bool forEachThingIn(Block block, ThingVisitor visit) const = 0;
    /// In order.
    virtual bool forEachLineOf(Index sector, LineVisitor visit) const = 0;
    /// The first from `from` on that has the tag, or none.
    virtual Index sectorTagged(int tag, Index from) const = 0;
    virtual Index lineTagged(int tag, Index from) const = 0;

    virtual bool haveSameFloorFlat(Index sector, Index other) const = 0;
    /// The height of the shortest lower or upper texture on the sector's two-sided lines.
    virtual Fixed shortestTexture(Index sector, bool upper) const = 0;

protected:
    ~Map() = default;

    Facts facts_;
};

} // namespace sw::world
