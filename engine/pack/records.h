// The flash pack's records, byte for byte. docs/flash-pack.md describes the format.
#pragma once

#include "common/scene.h"

#include <bit>
#include <cstddef>

namespace sw::pack {

static_assert(std::endian::native == std::endian::little, "records are read as they are stored");

inline constexpr std::uint32_t kMagic = 0x4B50'5753; // "SWPK"
inline constexpr std::uint16_t kVersion = 2;
inline constexpr std::uint32_t kFlashAddress = 0x0804'0000;
inline constexpr std::uint32_t kMaxSize = 512 * 1024;
/// Of the pack, of each level and of each section.
inline constexpr std::uint32_t kAlignment = 4;
inline constexpr std::uint32_t kChecksumSize = 4;

inline constexpr std::uint32_t kMaxSections = 64;
inline constexpr std::uint32_t kMaxTitleSize = 128;
inline constexpr std::uint32_t kMaxDepth = 1024;
inline constexpr int kMinMazeSize = 5;
inline constexpr int kMaxMazeSize = 255;

/// No record at all, such as the sector behind a one-sided line or the root of a level without lines.
inline constexpr std::uint16_t kNone = 0xFFFF;
/// In a child: a subsector. In a seg's line: the back side.
inline constexpr std::uint16_t kTopBit = 0x8000;
inline constexpr std::uint16_t kIndexBits = 0x7FFF;

/// An index as the scene and play have it, where `kNone` has 32 bits.
constexpr std::uint32_t widened(std::uint16_t index) {
    return index == kNone ? scene::kNone : index;
}

struct Header {
    std::uint32_t magic;
    std::uint16_t version;
    std::uint16_t levelCount;
    std::uint32_t size; ///< Of the whole pack, with its checksum.
};

struct LevelEntry {
    std::uint32_t offset; ///< From the start of the pack.
    std::uint32_t size;
};

/// What the levels share is laid out as one more level, after them.
enum class LevelKind : std::uint16_t { Sectors = 1, Maze = 2, Shared = 3 };

struct LevelHeader {
    LevelKind kind;
    std::uint16_t sectionCount;
};

/// A reader skips the sections that it does not know.
enum class SectionId : std::uint16_t {
    None,
    Title,
    Tree,
    Vertices,
    OldLines,
    OldSides,
    OldActions,
    Sectors,
    Colours,
    OldSegs,
    Subsectors,
    OldNodes,
    Start,
    OldThings,
    MazeSize,
    Cells,
    Rules,
    Ghosts,
    // Since version 2, which has none of the old ones above.
    Lines,
    LineStyles,
    SideStyles,
    Walls,
    Segs,
    SegParts,
    Nodes,
    Facts,
    SectorTypes,
    Things,
    ThingTypes,
    Gifts,
    Triggers,
    Actions,
    Forces,
    SectorTags,
    LineTags,
    Blocks,
    BlockLines,
    BlockThings,
    SectorLists,
    SectorLines,
    Bosses,
    Materials,
    Frames,
    ThingLooks,
    Keys,
    PackFlags,
    Palette,
    Shades,
    Pictures,
    Texels,
    Arcade
};

struct SectionEntry {
    SectionId id;
    std::uint16_t recordSize;
    std::uint32_t count;
    std::uint32_t offset; ///< From the start of the level.
};

struct TitleByte {
    static constexpr SectionId kSection = SectionId::Title;
    char byte;
};

struct Tree {
    static constexpr SectionId kSection = SectionId::Tree;
    std::uint16_t root, depth;
};

struct Vertex {
    static constexpr SectionId kSection = SectionId::Vertices;
    std::int16_t x, y;
};

struct Line {
    static constexpr SectionId kSection = SectionId::Lines;
    std::uint16_t from, to;
    std::uint16_t front, back; ///< Sectors.
    std::uint16_t style;
};

/// Lines share these, and these share the next two. That is how textures and offsets fit the flash.
struct LineStyle {
    static constexpr SectionId kSection = SectionId::LineStyles;
    static constexpr std::uint16_t kDoomsFlags = 0x01FF;
    static constexpr std::uint16_t kBlocksPlayers = 0x0200;
    static constexpr std::uint16_t kBlocksOthers = 0x0400;
    static constexpr std::uint16_t kBlocksUseAndShots = 0x0800;
    static constexpr std::uint16_t kPassesUse = 0x1000;
    static constexpr std::uint16_t kHasTrigger = 0x2000;
    std::uint16_t flags, front, back;
};

struct SideStyle {
    static constexpr SectionId kSection = SectionId::SideStyles;
    std::uint16_t wall;
    std::int16_t offsetX, offsetY;
};

struct Wall {
    static constexpr SectionId kSection = SectionId::Walls;
    std::uint16_t upper, middle, lower; ///< Materials.
};

struct Sector {
    static constexpr SectionId kSection = SectionId::Sectors;
    std::int16_t floor, ceiling;
    std::uint16_t floorMaterial, ceilingMaterial;
    std::int16_t light;
    std::uint16_t type, tag;
};

/// That of the material with the same index.
struct Colour {
    static constexpr SectionId kSection = SectionId::Colours;
    std::uint8_t red, green, blue;
};

/// Most segs are a whole side of a line. An index past the last line counts on among the parts.
struct Seg {
    static constexpr SectionId kSection = SectionId::Segs;
    std::uint16_t lineAndSide;
};

struct SegPart {
    static constexpr SectionId kSection = SectionId::SegParts;
    std::uint16_t line, from, to;
};

/// Its segs run up to the next subsector's first, or to the last of all.
struct Subsector {
    static constexpr SectionId kSection = SectionId::Subsectors;
    std::uint16_t firstSeg;
};

/// Nodes and subsectors lie in the order of a walk that goes right first, so one child tells the other.
struct Node {
    static constexpr SectionId kSection = SectionId::Nodes;
    std::uint16_t line; ///< With the top bit where the right child is a subsector.
    /// The left child. Where the right child is a subsector it is that one's index, with the top bit of the left child.
    std::uint16_t link;
    std::int16_t west, south, east, north;
};

struct Start {
    static constexpr SectionId kSection = SectionId::Start;
    std::int16_t x, y, angle;
};

struct MazeSize {
    static constexpr SectionId kSection = SectionId::MazeSize;
    std::uint16_t width, height;
};

struct MazeCell {
    static constexpr SectionId kSection = SectionId::Cells;
    std::uint8_t kind;
};

struct Rules {
    static constexpr SectionId kSection = SectionId::Rules;
    std::uint8_t lives, playerSpeed, lockstep;
};

struct Ghost {
    static constexpr SectionId kSection = SectionId::Ghosts;
    std::uint8_t behaviour, speed;
};

} // namespace sw::pack
