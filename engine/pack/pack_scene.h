// A pack's sector level, as the renderer and the game read it.
#pragma once

#include "pack/level_art.h"

#include <optional>

namespace sw::pack {

/// What a side of a line shows. The flags that peg its pictures are in `scene::Line::flags`, as Doom has them.
struct SideLook {
    MaterialId upper = kNoMaterial;
    MaterialId middle = kNoMaterial;
    MaterialId lower = kNoMaterial;
    std::int16_t offsetX = 0; ///< In map units.
    std::int16_t offsetY = 0;
};

struct Flats {
    MaterialId floor = kNoMaterial;
    MaterialId ceiling = kNoMaterial;
};

class PackScene {
public:
    /// `level` is a sector level of a `Pack`.
    explicit PackScene(LevelView level)
        : tree_(level.section<Tree>()[0]), vertices_(level.section<Vertex>()), lines_(level.section<Line>()),
          sides_(level.section<Side>()), actions_(level.section<Action>()), sectors_(level.section<Sector>()),
          colours_(level.section<Colour>()), segs_(level.section<Seg>()), subsectors_(level.section<Subsector>()),
          nodes_(level.section<Node>()), start_(level.section<Start>()) {}

    std::optional<Start> start() const { return start_.size() == 0 ? std::nullopt : std::optional(start_[0]); }

    scene::Child root() const { return tree_.root == kNone ? scene::kNone : child(tree_.root); }
    std::uint32_t depth() const { return tree_.depth; }

    scene::Node node(std::uint32_t index) const {
        const Node node = nodes_[index];
        const Line partition = lines_[node.line];
        const Vec2 origin = vertex(partition.from);
        return {origin,
                vertex(partition.to) - origin,
                {node.west, node.south, node.east, node.north},
                child(node.right),
                child(node.left)};
    }

    scene::Subsector subsector(std::uint32_t index) const {
        const std::uint32_t first = subsectors_[index].firstSeg;
        const std::uint32_t end = index + 1 < subsectors_.size() ? subsectors_[index + 1].firstSeg : segs_.size();
        return {first, end - first};
    }

    scene::Seg seg(std::uint32_t index) const {
        const Seg seg = segs_[index];
        return {static_cast<std::uint32_t>(seg.lineAndSide & kIndexBits), seg.lineAndSide >= kTopBit, seg.from, seg.to};
    }

    scene::Line line(std::uint32_t index) const {
        const Line line = lines_[index];
        return {vertex(line.from),           vertex(line.to),
                sectorOf(line.front),        sectorOf(line.back),
                actions_[line.action].flags, index};
    }

    scene::WallColours wallColours(std::uint32_t index, bool back) const {
        const std::uint16_t sideIndex = back ? lines_[index].back : lines_[index].front;
        if (sideIndex == kNone)
            return {};
        const Side side = sides_[sideIndex];
        return {colour(side.upper), colour(side.middle), colour(side.lower)};
    }

    scene::Sector sector(std::uint32_t index) const {
        const Sector sector = sectors_[index];
        return {sector.floor,
                sector.ceiling,
                static_cast<std::uint8_t>(sector.light),
                colour(sector.floorColour),
                colour(sector.ceilingColour),
                sector.tag};
    }

    /// The line has that side. For a level with the flat look, ask for `wallColours`.
    SideLook side(std::uint32_t index, bool back) const {
        const Side side = sides_[back ? lines_[index].back : lines_[index].front];
        return {side.upper, side.middle, side.lower};
    }
    /// Any index that play gives for a sector may be asked for, such as `ChangedSector::floorFlatOf`.
    Flats flats(std::uint32_t sector) const {
        return sector < sectors_.size() ? Flats{sectors_[sector].floorColour, sectors_[sector].ceilingColour} : Flats{};
    }
    std::uint32_t lineCount() const { return lines_.size(); }
    std::uint32_t sectorCount() const { return sectors_.size(); }

    static scene::Child child(std::uint16_t stored) {
        return stored >= kTopBit ? scene::kLeaf | (stored & kIndexBits) : stored;
    }

private:
    Vec2 vertex(std::uint32_t index) const {
        const Vertex at = vertices_[index];
        return {static_cast<float>(at.x), static_cast<float>(at.y)};
    }
    std::uint32_t sectorOf(std::uint16_t side) const { return side == kNone ? scene::kNone : sides_[side].sector; }
    Rgb colour(std::uint32_t index) const {
        const Colour stored = colours_[index];
        return {stored.red, stored.green, stored.blue};
    }

    Tree tree_;
    Section<Vertex> vertices_;
    Section<Line> lines_;
    Section<Side> sides_;
    Section<Action> actions_;
    Section<Sector> sectors_;
    Section<Colour> colours_;
    Section<Seg> segs_;
    Section<Subsector> subsectors_;
    Section<Node> nodes_;
    Section<Start> start_;
};

static_assert(scene::Source<PackScene>);

} // namespace sw::pack
