#include "formats/flash/geometry_baker.h"

#include "pack/version1.h"

namespace sw::formats {
namespace {

/// Reads through the live scene, so that the pack holds the very numbers that the editor draws from.
class GeometryBaker {
public:
    GeometryBaker(const PlayedLevel& played, ArtBaker& art, Sections& out)
        : played_(played), scene_(played.map.scene()), level_(scene_.level()), art_(art), out_(out) {}

    void addSectors(std::span<const std::uint16_t> types) {
        for (const auto& [id, sector] : level_.sectors())
            out_.add(pack::Sector{sector.floor, sector.ceiling, art_.material(sector.floorMaterial, Place::Plane),
                                  art_.material(sector.ceilingMaterial, Place::Plane), sector.light,
                                  types[played_.sectorNumber(id.value)], sector.tag});
    }

    void addLines() {
        for (const auto& [id, line] : level_.lines()) {
            const pack::LineStyle style{flagsOf(id), sideStyle({id, false}), sideStyle({id, true})};
            out_.add(pack::Line{vertex(line.from), vertex(line.to),
                                played_.sectorNumber(level_.sectorOf({id, false}).value),
                                played_.sectorNumber(level_.sectorOf({id, true}).value), out_.share(style)});
        }
    }

    /// Numbers nodes and subsectors in the order of a walk that goes right first, as the format asks.
    void addTree() {
        const bsp::Tree& source = *scene_.tree();
        pack::Tree tree{pack::kNone, static_cast<std::uint16_t>(source.depth)};
        std::vector<pack::Branch> branches(source.nodes.size());
        std::size_t next = 0;
        std::vector<std::pair<scene::Child, std::uint16_t*>> pending;
        if (source.root() != scene::kNone)
            pending.emplace_back(source.root(), &tree.root);
        while (!pending.empty()) {
            const auto [child, link] = pending.back();
            pending.pop_back();
            if ((child & scene::kLeaf) != 0) {
                *link = addSubsector(source.subsectors[child & ~scene::kLeaf]);
                continue;
            }
            const bsp::Node& from = source.nodes[child];
            *link = static_cast<std::uint16_t>(next);
            pack::Branch& branch = branches[next++];
            branch = {.line = played_.lineNumber(from.partition.value), .bounds = from.bounds};
            pending.emplace_back(from.left, &branch.left);
            pending.emplace_back(from.right, &branch.right);
        }
        out_.add(tree);
        for (const pack::Branch& branch : branches)
            out_.add(nodeOf(branch));
    }

private:
    using Place = ArtBaker::Place;

    static pack::Node nodeOf(const pack::Branch& branch) {
        const scene::Bounds box = branch.bounds;
        pack::Node node{branch.line, branch.left, box.left, box.bottom, box.right, box.top};
        if (branch.right >= pack::kTopBit) {
            node.line |= pack::kTopBit;
            node.link = (branch.right & pack::kIndexBits) | (branch.left & pack::kTopBit);
        }
        return node;
    }

    std::uint16_t vertex(VertexId id) {
        const Point at = level_.vertices()[id].at;
        return out_.share(
            pack::Vertex{static_cast<std::int16_t>(toWholeUnits(at.x)), static_cast<std::int16_t>(toWholeUnits(at.y))});
    }

    std::uint16_t flagsOf(LineId id) const {
        using Style = pack::LineStyle;
        const world::Line line = played_.map.line(id.value);
        return (level_.lines()[id].flags & Style::kDoomsFlags) | (line.blocksPlayers ? Style::kBlocksPlayers : 0) |
               (line.blocksOthers ? Style::kBlocksOthers : 0) |
               (line.blocksUseAndShots ? Style::kBlocksUseAndShots : 0) | (line.passesUse ? Style::kPassesUse : 0) |
               (line.trigger != world::kNone ? Style::kHasTrigger : 0);
    }

    /// What can never show is left out, so that more sides are alike.
    std::uint16_t sideStyle(HalfEdge edge) {
        pack::Wall wall{};
        const Sidedef* side = level_.sidedef(edge);
        if (side && level_.sectorOf(edge.twin()))
            wall = {art_.material(side->upper, Place::Wall), art_.material(side->middle, Place::Portal),
                    art_.material(side->lower, Place::Wall)};
        else if (side)
            wall.middle = art_.material(side->middle, Place::Wall);
        pack::SideStyle style{out_.share(wall)};
        for (const pack::MaterialId material : {wall.lower, wall.upper, wall.middle})
            if (material != pack::kNoMaterial)
                std::tie(style.offsetX, style.offsetY) = art_.offsetsOf(*side, material);
        return out_.share(style);
    }

    std::uint16_t addSubsector(scene::Subsector subsector) {
        const auto first = static_cast<std::uint16_t>(out_.count(pack::SectionId::Segs));
        for (std::uint32_t offset = 0; offset < subsector.segCount; ++offset) {
            const scene::Seg seg = scene_.seg(subsector.firstSeg + offset);
            std::size_t index = played_.lineNumber(seg.line);
            if (seg.from != 0 || seg.to != scene::kWholeLine)
                index =
                    level_.lines().size() + out_.share(pack::SegPart{played_.lineNumber(seg.line), seg.from, seg.to});
            out_.add(pack::Seg{static_cast<std::uint16_t>(index | (seg.back ? pack::kTopBit : 0))});
        }
        return pack::kTopBit | out_.add(pack::Subsector{first});
    }

    const PlayedLevel& played_;
    const bsp::LiveScene& scene_;
    const SectorLevel& level_;
    ArtBaker& art_;
    Sections& out_;
};

} // namespace

Result<void> addGeometry(const PlayedLevel& played, std::span<const std::uint16_t> sectorTypes, ArtBaker& art,
                         Sections& out) {
    GeometryBaker baker(played, art, out);
    baker.addSectors(sectorTypes);
    baker.addLines();
    baker.addTree();
    using Id = pack::SectionId;
    return checkCount("segs", out.count(Id::Segs), pack::kNone)
        .and_then([&] { return checkCount("subsectors", out.count(Id::Subsectors), pack::kIndexBits); })
        .and_then([&] {
            return checkCount("lines and parts of lines", out.count(Id::Lines) + out.count(Id::SegParts),
                              pack::kIndexBits);
        })
        .and_then(
            [&] { return checkCount("nodes on one path of its tree", played.map.scene().depth(), pack::kMaxDepth); });
}

} // namespace sw::formats
