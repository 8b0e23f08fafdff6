// Doom's five kinds of record, which are all there is to a sector level.
#pragma once

#include "common/doom.h"
#include "geometry/point.h"
#include "level/extras.h"
#include "level/table.h"

namespace sw {

struct Vertex {
    Point at;
    Extras extras;

    bool operator==(const Vertex&) const = default;
};
using VertexId = Id<Vertex>;

struct Sector {
    std::int16_t floor = 0;
    std::int16_t ceiling = 128;
    Material floorMaterial;
    Material ceilingMaterial;
    std::int16_t light = 192; ///< 0 to 255, though WADs can hold more.
    std::uint16_t special = 0;
    std::uint16_t tag = 0;
    Extras extras;

    bool operator==(const Sector&) const = default;
};
/// As the label of a place, no sector means the void.
using SectorId = Id<Sector>;

struct Sidedef {
    SectorId sector;
    Material upper;
    Material middle;
    Material lower;
    std::int16_t offsetX = 0;
    std::int16_t offsetY = 0;
    Extras extras;

    bool operator==(const Sidedef&) const = default;
};
using SideId = Id<Sidedef>;

/// The front is on the right. In an imperfect map either side may be missing, and lines may share a sidedef.
struct Linedef {
    VertexId from;
    VertexId to;
    SideId front;
    SideId back;
    std::uint16_t flags = 0;
    std::uint16_t special = 0;
    std::uint16_t tag = 0; ///< By which specials name it. With Doom's specials, it is also what its own acts on.
    profile::Arguments arguments{};
    Extras extras;

    SideId side(bool isBack) const { return isBack ? back : front; }
    SideId& side(bool isBack) { return isBack ? back : front; }
    /// Turns it round. Each sidedef goes on facing the same way.
    void flip() {
        std::swap(from, to);
        std::swap(front, back);
    }
    bool operator==(const Linedef&) const = default;
};
using LineId = Id<Linedef>;

struct Thing {
    Point at;
    std::int16_t angle = 0; ///< Degrees anticlockwise from east.
    std::uint16_t type = doom::kPlayerStart;
    std::uint16_t flags = doom::kAllSkills;
    // Only a map with Hexen's specials has these.
    std::int16_t height = 0; ///< Above the floor.
    std::uint16_t tag = 0;
    std::uint16_t special = 0;
    profile::Arguments arguments{};
    Extras extras;

    bool operator==(const Thing&) const = default;
};
using ThingId = Id<Thing>;

/// One side of a line, whether or not it has a sidedef. It runs so that its face is on its right.
struct HalfEdge {
    LineId line;
    bool back = false;

    HalfEdge twin() const { return {line, !back}; }
    friend auto operator<=>(HalfEdge, HalfEdge) = default;
};

/// The front, then the back.
inline std::array<HalfEdge, 2> bothSidesOf(LineId line) {
    return {{{line, false}, {line, true}}};
}

/// How a level asks to be drawn, in the view and on the board.
enum class LevelLook : std::uint8_t { Pictures, Flat };

struct Records {
    Table<Vertex> vertices;
    Table<Linedef> lines;
    Table<Sidedef> sides;
    Table<Sector> sectors;
    Table<Thing> things;
    std::shared_ptr<const Dialect> dialect = std::make_shared<const Dialect>();    ///< Never null.
    std::shared_ptr<const Spelling> spelling = std::make_shared<const Spelling>(); ///< Never null.
    LevelLook look = LevelLook::Pictures;
    RecordCounts numbered; ///< Tells where the level came from, so it is not compared.

    bool operator==(const Records& other) const {
        return vertices == other.vertices && lines == other.lines && sides == other.sides && sectors == other.sectors &&
               things == other.things && look == other.look &&
               (dialect == other.dialect || *dialect == *other.dialect) &&
               (spelling == other.spelling || *spelling == *other.spelling);
    }
};

inline RecordCounts countsOf(const Records& records) {
    const auto count = [](const auto& table) { return static_cast<std::uint32_t>(table.size()); };
    return {count(records.vertices), count(records.lines), count(records.sides), count(records.sectors),
            count(records.things)};
}

} // namespace sw
