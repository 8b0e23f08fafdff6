// A level and its nodes, laid out for counting: all that a frame's counts depend on but the view.
#pragma once

#include "limits/counts.h"
#include "limits/doors.h"
#include "limits/nodes.h"
#include "world/fixed.h"

#include <span>
#include <tuple>

namespace sw {
class Resources;
}

namespace sw::limits {

using world::Angle;
using world::Fixed;
using world::Vector;

struct View {
    Vector at;
    Angle angle = 0;
    std::optional<Fixed> eyes; ///< Their height. Without it, a player stands on the floor under `at`.

    bool operator==(const View&) const = default;
};

struct Staging {
    Doors doors = Doors::AsAtStart;
    bool withThings = true;      ///< Without them no sprites are counted, and the other counts are the same.
    Counts limits = kDoomLimits; ///< Past that of drawsegs, the original leaves walls out, and their visplanes too.
    /// They give the widths of sprites, for which things' radii stand in, and the texture that counts as none.
    const Resources* resources = nullptr;
};

/// Immutable, and safe to read from any thread.
struct Stage {
    /// A floor or a ceiling. Those of one `look` can share a visplane.
    struct Plane {
        Fixed height = 0;
        std::uint32_t look = 0;
        bool isSky = false;
    };
    struct Room {
        Plane floor;
        Plane ceiling;
        std::uint32_t firstSprite = 0;
        std::uint32_t spriteCount = 0;
    };
    struct Wall {
        enum class Kind : std::uint8_t {
            Unseen, ///< Nothing differs across it, so it takes no drawseg.
            Window, ///< What is behind it may show.
            Shut,   ///< It has two sides, and no gap between their floors and ceilings.
            OneSided,
        };

        Vector from;
        Vector to;
        Angle normal = 0;
        Fixed backFloor = 0;
        Fixed backCeiling = 0;
        Fixed top = 0; ///< The ceiling in front, or between two skies the one behind.
        Kind kind = Kind::OneSided;
        bool endsFloor = true; ///< The floor in front goes no further, and so with the ceiling.
        bool endsCeiling = true;
        bool hasUpper = false; ///< There is such a part of it, and that has a texture.
        bool hasLower = false;
        bool isMasked = false;

        bool operator==(const Wall&) const = default;
    };
    struct Leaf {
        std::uint32_t room = 0;
        std::uint32_t firstWall = 0;
        std::uint32_t wallCount = 0;
    };
    struct Sprite {
        /// How far its picture reaches to each side, in map units.
        struct Reach {
            std::int16_t left = 0;
            std::int16_t right = 0;

            bool operator==(const Reach&) const = default;
        };

        Vector at;
        Angle facing = 0;
        std::array<Reach, 8> reaches; ///< By rotation.

        bool operator==(const Sprite&) const = default;
    };
    /// A flat's name, a height and a light level.
    using Look = std::tuple<std::uint64_t, int, int>;

    /// Empty where the nodes name a line or a side that the level lacks. They are sound.
    static std::optional<Stage> of(const SectorLevel& level, Nodes nodes, const Staging& staging = {});

    /// The subsector that the original finds a place in.
    std::uint32_t leafAt(Vector at) const;
    /// The height of the eyes of a player who stands there.
    Fixed eyesAt(Vector at) const;

    std::span<const Wall> wallsOf(const Leaf& leaf) const {
        return std::span(walls).subspan(leaf.firstWall, leaf.wallCount);
    }
    std::span<const Sprite> spritesOf(const Room& room) const {
        return std::span(sprites).subspan(room.firstSprite, room.spriteCount);
    }

    Nodes tree;
    Doors doors = Doors::AsAtStart;
    Counts limits;
    std::vector<Room> rooms;  ///< By the value of the sector's id.
    std::vector<Leaf> leaves; ///< By subsector.
    std::vector<Wall> walls;
    std::vector<Sprite> sprites;
    std::vector<Look> looks;
};

constexpr Vector toVector(Nodes::Vertex vertex) {
    return {world::units(vertex.x), world::units(vertex.y)};
}

constexpr Vector toVector(Point point) {
    constexpr int kShift = world::kFixedBits - kFractionBits;
    return {point.x << kShift, point.y << kShift};
}

constexpr Point toPoint(Vector place) {
    constexpr int kShift = world::kFixedBits - kFractionBits;
    return {place.x >> kShift, place.y >> kShift};
}

/// Which child of a node a place is in, with the original's rounding and its choice for a place on the line.
inline bool isOnLeft(const Nodes::Node& node, Vector at) {
    const auto [dx, dy] = node.direction;
    const Vector from = toVector(node.from);
    if (dx == 0)
        return at.x <= from.x ? dy > 0 : dy < 0;
    if (dy == 0)
        return at.y <= from.y ? dx < 0 : dx > 0;
    const Vector way = at - from;
    const bool firstIsNegative = (dy < 0) != (way.x < 0);
    const bool secondIsNegative = (dx < 0) != (way.y < 0);
    const bool byProducts = world::times(way.y, dx) >= world::times(dy, way.x);
    return firstIsNegative != secondIsNegative ? firstIsNegative : byProducts;
}

} // namespace sw::limits
