// A pack's sector level, as the renderer and the game read it.
#pragma once

#include "pack/level_art.h"
#include "pack/version1.h"

#include <algorithm>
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
        : isOld_(isOfVersion1(level)), tree_(level.section<Tree>()[0]), vertices_(level.section<Vertex>()),
          lines_(level.section<Line>()), lineStyles_(level.section<LineStyle>()),
          sideStyles_(level.section<SideStyle>()), walls_(level.section<Wall>()), sectors_(level.section<Sector>()),
          colours_(level.section<Colour>()), segs_(level.section<Seg>()), segParts_(level.section<SegPart>()),
          subsectors_(level.section<Subsector>()), nodes_(level.section<Node>()), start_(level.section<Start>()),
          old_(level) {}

    /// Null for any later level.
    const Version1* version1() const { return isOld_ ? &old_ : nullptr; }
    std::uint32_t lineCount() const { return isOld_ ? old_.lineCount() : lines_.size(); }
    std::uint32_t sectorCount() const { return sectors_.size(); }
    std::uint32_t segCount() const { return isOld_ ? old_.segCount() : segs_.size(); }
    std::uint32_t nodeCount() const { return isOld_ ? old_.nodeCount() : nodes_.size(); }

    std::optional<Start> start() const { return start_.size() == 0 ? std::nullopt : std::optional(start_[0]); }

    scene::Child root() const { return tree_.root == kNone ? scene::kNone : child(tree_.root); }
    std::uint32_t depth() const { return tree_.depth; }

    scene::Node node(std::uint32_t index) const {
        const Branch node = branch(index);
        const Line partition = stored(node.line);
        const Vec2 origin = place(partition.from);
        return {origin, place(partition.to) - origin, node.bounds, child(node.right), child(node.left)};
    }

    scene::Subsector subsector(std::uint32_t index) const {
        const std::uint32_t first = subsectors_[index].firstSeg;
        const std::uint32_t end = index + 1 < subsectors_.size() ? subsectors_[index + 1].firstSeg : segCount();
        return {first, end - first};
    }

    scene::Seg seg(std::uint32_t index) const {
        if (isOld_) [[unlikely]]
            return old_.seg(index);
        const std::uint32_t line = segs_[index].lineAndSide & kIndexBits;
        const bool back = segs_[index].lineAndSide >= kTopBit;
        if (line < lines_.size())
            return {line, back, 0, scene::kWholeLine};
        const SegPart part = segParts_[line - lines_.size()];
        return {part.line, back, part.from, part.to};
    }

    scene::Line line(std::uint32_t index) const {
        const Line line = stored(index);
        const std::uint16_t flags = isOld_ ? old_.doomsFlags(line) : lineStyles_[line.style].flags;
        return {place(line.from),
                place(line.to),
                widened(line.front),
                widened(line.back),
                static_cast<std::uint16_t>(flags & LineStyle::kDoomsFlags),
                index};
    }

    /// For a level with the flat look, ask for `wallColours`.
    SideLook side(std::uint32_t index, bool back) const {
        if (isOld_) [[unlikely]] {
            const Wall wall = old_.wall(index, back);
            return {wall.upper, wall.middle, wall.lower};
        }
        const LineStyle both = lineStyles_[lines_[index].style];
        const SideStyle style = sideStyles_[back ? both.back : both.front];
        const Wall wall = walls_[style.wall];
        return {wall.upper, wall.middle, wall.lower, style.offsetX, style.offsetY};
    }

    scene::WallColours wallColours(std::uint32_t index, bool back) const {
        if ((back ? stored(index).back : stored(index).front) == kNone)
            return {};
        const SideLook look = side(index, back);
        return {colour(look.upper), colour(look.middle), colour(look.lower)};
    }

    scene::Sector sector(std::uint32_t index) const {
        const Sector sector = sectors_[index];
        return {sector.floor,
                sector.ceiling,
                static_cast<std::uint8_t>(std::clamp<int>(sector.light, 0, UINT8_MAX)),
                colour(sector.floorMaterial),
                colour(sector.ceilingMaterial),
                sector.tag};
    }

    /// Any index that play gives for a sector may be asked for, such as `ChangedSector::floorFlatOf`.
    Flats flats(std::uint32_t sector) const {
        if (sector >= sectors_.size())
            return {};
        return {sectors_[sector].floorMaterial, sectors_[sector].ceilingMaterial};
    }

    // The records in whole numbers, the same for every version.
    Vertex vertex(std::uint32_t index) const { return vertices_[index]; }
    Line stored(std::uint32_t line) const { return isOld_ ? old_.line(line) : lines_[line]; }
    /// As `LineStyle` has them.
    std::uint16_t playFlags(const Line& line) const {
        return isOld_ ? old_.playFlags(line) : lineStyles_[line.style].flags;
    }
    Branch branch(std::uint32_t index) const {
        if (isOld_) [[unlikely]]
            return old_.branch(index);
        const Node node = nodes_[index];
        const auto next = static_cast<std::uint16_t>(index + 1);
        Branch branch{static_cast<std::uint16_t>(node.line & kIndexBits),
                      next,
                      node.link,
                      {node.west, node.south, node.east, node.north}};
        if (node.line >= kTopBit) {
            branch.right = node.link | kTopBit;
            branch.left = node.link >= kTopBit ? static_cast<std::uint16_t>(node.link + 1) : next;
        }
        return branch;
    }

    static scene::Child child(std::uint16_t stored) {
        return stored >= kTopBit ? scene::kLeaf | (stored & kIndexBits) : stored;
    }

private:
    Vec2 place(std::uint32_t index) const {
        const Vertex at = vertices_[index];
        return {static_cast<float>(at.x), static_cast<float>(at.y)};
    }
    Rgb colour(std::uint32_t index) const {
        const Colour stored = colours_[index];
        return {stored.red, stored.green, stored.blue};
    }

    bool isOld_;
    Tree tree_;
    Section<Vertex> vertices_;
    Section<Line> lines_;
    Section<LineStyle> lineStyles_;
    Section<SideStyle> sideStyles_;
    Section<Wall> walls_;
    Section<Sector> sectors_;
    Section<Colour> colours_;
    Section<Seg> segs_;
    Section<SegPart> segParts_;
    Section<Subsector> subsectors_;
    Section<Node> nodes_;
    Section<Start> start_;
    Version1 old_;
};

static_assert(scene::Source<PackScene>);

} // namespace sw::pack
