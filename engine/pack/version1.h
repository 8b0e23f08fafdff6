// A sector level as version 1 of the pack stored it, lifted to what today's records say.
#pragma once

#include "pack/level_view.h"
#include "pack/play_records.h"
#include "world/map.h"

namespace sw::pack {

struct OldLine {
    static constexpr SectionId kSection = SectionId::OldLines;
    std::uint16_t from, to, front, back, action;
};

struct OldSide {
    static constexpr SectionId kSection = SectionId::OldSides;
    std::uint16_t sector, upper, middle, lower;
};

struct OldAction {
    static constexpr SectionId kSection = SectionId::OldActions;
    std::uint16_t flags, special, tag;
};

struct OldSeg {
    static constexpr SectionId kSection = SectionId::OldSegs;
    std::uint16_t lineAndSide, from, to;
};

struct OldNode {
    static constexpr SectionId kSection = SectionId::OldNodes;
    std::uint16_t line, right, left;
    std::int16_t west, south, east, north;
};

/// They were stored, but never shown or played.
struct OldThing {
    static constexpr SectionId kSection = SectionId::OldThings;
    std::int16_t x, y, angle;
    std::uint16_t type, flags;
};

inline constexpr std::uint16_t kHighestVersion1Special = 141;

/// Version 1 stores Doom's numbers, which are a part of that format for good and follow no profile. Doors that ask for
/// a key are doors like any other here, and what is neither a door nor an exit does nothing.
rules::Action version1Action(std::uint16_t number, std::uint16_t tag);

/// A node of either version, with both its children.
struct Branch {
    std::uint16_t line = 0;
    std::uint16_t right = 0;
    std::uint16_t left = 0;
    scene::Bounds bounds;
};

/// `level` is a sector level. A newer pack may hold such a one too, which was carried over.
inline bool isOfVersion1(LevelView level) {
    return level.section<Facts>().size() == 0;
}

class Version1 {
public:
    explicit Version1(LevelView level);

    std::uint32_t lineCount() const { return lines_.size(); }
    std::uint32_t segCount() const { return segs_.size(); }
    std::uint32_t nodeCount() const { return nodes_.size(); }

    /// Its style is its action, which is also its trigger if it has one.
    Line line(std::uint32_t index) const;
    std::uint16_t doomsFlags(const Line& line) const { return actions_[line.style].flags; }
    /// As `LineStyle` has them.
    std::uint16_t playFlags(const Line& line) const;
    Wall wall(std::uint32_t line, bool back) const;

    scene::Seg seg(std::uint32_t index) const {
        const OldSeg seg = segs_[index];
        return {static_cast<std::uint32_t>(seg.lineAndSide & kIndexBits), seg.lineAndSide >= kTopBit, seg.from, seg.to};
    }
    Branch branch(std::uint32_t index) const {
        const OldNode node = nodes_[index];
        return {node.line, node.right, node.left, {node.west, node.south, node.east, node.north}};
    }

    world::Trigger trigger(std::uint32_t index) const;
    /// The only thing that is played.
    static world::Thing player(Start start);
    /// As much of `kStateRam` as it can use.
    static world::Capacity capacityOf(LevelView level);
    static world::Facts factsOf(LevelView level);

private:
    Section<OldLine> lines_;
    Section<OldSide> sides_;
    Section<OldAction> actions_;
    Section<OldSeg> segs_;
    Section<OldNode> nodes_;
};

} // namespace sw::pack
