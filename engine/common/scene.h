// How the renderer and the game read a sector level with its BSP, be it the live one or a pack in flash.
#pragma once

#include "common/rgb.h"
#include "common/vec2.h"

#include <concepts>
#include <cstdint>

namespace sw::scene {

/// Names a node or, with `kLeaf` set, a subsector.
using Child = std::uint32_t;
inline constexpr Child kLeaf = 0x8000'0000;
/// The root of a level without lines, and the sector behind a one-sided line.
inline constexpr std::uint32_t kNone = 0xFFFF'FFFF;

/// Whole map units, rounded outwards.
struct Bounds {
    std::int16_t left = 0;
    std::int16_t bottom = 0;
    std::int16_t right = 0;
    std::int16_t top = 0;

    friend constexpr bool operator==(Bounds, Bounds) = default;
};

struct Node {
    Vec2 origin; ///< The partition is a linedef, from its start along its whole length.
    Vec2 direction;
    Bounds bounds; ///< Of every seg below this node.
    Child right = 0;
    Child left = 0;
};

/// A convex run of segs, never empty.
struct Subsector {
    std::uint32_t firstSeg = 0;
    std::uint32_t segCount = 0;
};

inline constexpr std::uint16_t kWholeLine = 0xFFFF;

/// An interval of one side of a line.
struct Seg {
    std::uint32_t line = 0;
    bool back = false;
    /// Distances from the line's start, with `from <= to` on either side, where `kWholeLine` is its end.
    std::uint16_t from = 0;
    std::uint16_t to = 0;
};

struct Line {
    Vec2 from;
    Vec2 to;
    std::uint32_t frontSector = kNone; ///< On the right.
    std::uint32_t backSector = kNone;
    std::uint16_t flags = 0;
    std::uint32_t index = kNone; ///< By which its source gives more of it.
};

struct WallColours {
    Rgb upper;
    Rgb middle;
    Rgb lower;
};

template <class Height>
struct BasicSector {
    Height floor = 0;
    Height ceiling = 0;
    std::uint8_t light = 0;
    Rgb floorColour;
    Rgb ceilingColour;
    std::uint16_t tag = 0;
};

using Sector = BasicSector<std::int16_t>;
/// Its planes may be between two whole units.
using MovingSector = BasicSector<float>;

template <class T>
concept AnySector = std::same_as<T, Sector> || std::same_as<T, MovingSector>;

/// Records come back by value, so a source can decode them in place. Only the indices that other records name
/// are valid. `depth` is the number of nodes on the longest path from the root, which bounds a walk's stack.
template <class T>
concept Source = requires(const T& source, std::uint32_t index, bool back) {
    { source.root() } -> std::same_as<Child>;
    { source.depth() } -> std::same_as<std::uint32_t>;
    { source.node(index) } -> std::same_as<Node>;
    { source.subsector(index) } -> std::same_as<Subsector>;
    { source.seg(index) } -> std::same_as<Seg>;
    { source.line(index) } -> std::same_as<Line>;
    { source.wallColours(index, back) } -> std::same_as<WallColours>;
    { source.sector(index) } -> AnySector;
};

} // namespace sw::scene
