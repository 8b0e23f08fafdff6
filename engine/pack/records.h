// The flash pack's records, byte for byte. docs/flash-pack.md describes the format.
#pragma once

#include "common/scene.h"

#include <bit>
#include <cstddef>

namespace sw::pack {

static_assert(std::endian::native == std::endian::little, "records are read as they are stored");

inline constexpr std::uint32_t kMagic = 0x4B50'5753; // "SWPK"
inline constexpr std::uint16_t kVersion = 1;
inline constexpr std::uint32_t kFlashAddress = 0x0804'0000;
inline constexpr std::uint32_t kMaxSize = 512 * 1024;
/// Of the pack, of each level and of each section.
inline constexpr std::uint32_t kAlignment = 4;
inline constexpr std::uint32_t kChecksumSize = 4;

inline constexpr std::uint32_t kMaxSections = 64;
inline constexpr std::uint32_t kMaxTitleSize = 64;
inline constexpr std::uint32_t kMaxDepth = 1024;
inline constexpr int kMinMazeSize = 5;
inline constexpr int kMaxMazeSize = 255;

/// A missing side, or the root of a level without lines.
inline constexpr std::uint16_t kNone = 0xFFFF;
/// In a child: a subsector. In a seg's line: the back side.
inline constexpr std::uint16_t kTopBit = 0x8000;
inline constexpr std::uint16_t kIndexBits = 0x7FFF;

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

enum class LevelKind : std::uint16_t { Sectors = 1, Maze = 2 };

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
    Lines,
    Sides,
    Actions,
    Sectors,
    Colours,
    Segs,
    Subsectors,
    Nodes,
    Start,
    Things,
    MazeSize,
    Cells,
    Rules,
    Ghosts,
    // Since version 2.
    Materials,
    Frames,
    ThingLooks,
    Keys,
    PackFlags,
    Palette,
    Shades,
    Pictures,
    Texels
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
    std::uint16_t from, to, front, back, action;
};

struct Side {
    static constexpr SectionId kSection = SectionId::Sides;
    std::uint16_t sector, upper, middle, lower;
};

struct Action {
    static constexpr SectionId kSection = SectionId::Actions;
    std::uint16_t flags, special, tag;
};

struct Sector {
    static constexpr SectionId kSection = SectionId::Sectors;
    std::int16_t floor, ceiling;
    std::uint16_t floorColour, ceilingColour, light, special, tag;
};

struct Colour {
    static constexpr SectionId kSection = SectionId::Colours;
    std::uint8_t red, green, blue;
};

struct Seg {
    static constexpr SectionId kSection = SectionId::Segs;
    std::uint16_t lineAndSide, from, to;
};

/// Its segs run up to the next subsector's first, or to the last of all.
struct Subsector {
    static constexpr SectionId kSection = SectionId::Subsectors;
    std::uint16_t firstSeg;
};

struct Node {
    static constexpr SectionId kSection = SectionId::Nodes;
    std::uint16_t line, right, left;
    std::int16_t west, south, east, north;
};

struct Start {
    static constexpr SectionId kSection = SectionId::Start;
    std::int16_t x, y, angle;
};

struct Thing {
    static constexpr SectionId kSection = SectionId::Things;
    std::int16_t x, y, angle;
    std::uint16_t type, flags;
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
