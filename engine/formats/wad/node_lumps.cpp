#include "formats/wad/node_lumps.h"

#include "limits/node_rounder.h"

#include <map>

namespace sw::formats {
namespace {

constexpr unsigned kSubsectorBit = 0x8000;

void putPartition(Bytes& lump, const limits::Nodes::Node& node) {
    put16(lump, node.from.x, node.from.y, node.direction.x, node.direction.y);
}

class ExtendedNodeWriter {
public:
    ExtendedNodeWriter(const SectorLevel& level, const bsp::Tree& tree) : level_(level), tree_(tree) {}

    NodeLumps run() {
        Bytes subsectors;
        std::vector<Box> subsectorBoxes;
        for (const scene::Subsector& subsector : tree_.subsectors) {
            Box& box = subsectorBoxes.emplace_back();
            for (const bsp::Seg& seg : tree_.segs.subspan(subsector.firstSeg, subsector.segCount))
                addSeg(seg, box);
            put32(subsectors, subsector.segCount);
        }

        NodeLumps lumps{.nodes = "XNOD"};
        for (const auto& [id, vertex] : level_.vertices())
            put16(lumps.vertices, toWholeUnits(vertex.at.x), toWholeUnits(vertex.at.y));
        put32(lumps.nodes, level_.vertices().size());
        const auto addList = [&](std::size_t count, const Bytes& list) {
            put32(lumps.nodes, count);
            lumps.nodes += list;
        };
        addList(splits_.size(), vertices_);
        addList(tree_.subsectors.size(), subsectors);
        addList(tree_.segs.size(), segs_);
        addList(tree_.nodes.size(), nodeList(ChildBoxes(tree_, std::move(subsectorBoxes))));
        return lumps;
    }

private:
    /// Widens `box` to hold it.
    void addSeg(const bsp::Seg& seg, Box& box) {
        put32(segs_, vertexAt(seg.edge.line, seg.edge.back ? seg.to : seg.from, box));
        put32(segs_, vertexAt(seg.edge.line, seg.edge.back ? seg.from : seg.to, box));
        put16(segs_, seg.edge.line.value);
        segs_ += static_cast<char>(seg.edge.back);
    }

    std::size_t vertexAt(LineId id, double part, Box& box) {
        const Linedef& line = level_.lines()[id];
        const auto [from, to] = level_.segment(id);
        const Point at = Point::nearest(std::lerp(toUnits(from.x), toUnits(to.x), part),
                                        std::lerp(toUnits(from.y), toUnits(to.y), part));
        box.include(at);
        if (at == from || at == to)
            return (at == from ? line.from : line.to).value;
        const auto [split, isNew] = splits_.try_emplace(at, level_.vertices().size() + splits_.size());
        if (isNew)
            putFixedVertex(vertices_, bsp::FixedVertex::at(at));
        return split->second;
    }

    /// The partitions are in whole units, as in the original's format.
    Bytes nodeList(const ChildBoxes& boxes) const {
        const limits::Nodes rounded = limits::NodeRounder(level_).nodesOf(tree_);
        Bytes list;
        for (std::size_t index = 0; index < tree_.nodes.size(); ++index) {
            const bsp::Node& node = tree_.nodes[index];
            putPartition(list, rounded.nodes[index]);
            boxes.put(list, node);
            static_assert(scene::kLeaf == 0x8000'0000);
            put32(list, node.right);
            put32(list, node.left);
        }
        return list;
    }

    const SectorLevel& level_;
    const bsp::Tree& tree_;
    Bytes vertices_;
    Bytes segs_;
    std::map<Point, std::size_t> splits_;
};

} // namespace

std::vector<StoredSeg> readSegs(ByteView lump) {
    std::vector<StoredSeg> segs(lump.size() / kSegsLump.recordSize);
    ByteReader in(lump);
    for (StoredSeg& seg : segs)
        seg = {in.u16(), in.u16(), in.u16(), {{in.u16()}, in.u16() != 0}, in.u16()};
    return segs;
}

void putSeg(Bytes& lump, const StoredSeg& seg) {
    put16(lump, seg.from, seg.to, seg.angle, seg.edge.line.value, seg.edge.back ? 1 : 0, seg.offset);
}

bool areExtendedGlNodes(ByteView lump) {
    return lump.starts_with("XGL") || lump.starts_with("ZGL");
}

bool hasExtendedNodes(ByteView nodes, ByteView subsectors) {
    return nodes.starts_with("XNOD") || nodes.starts_with("ZNOD") || nodes.starts_with("xNd4") ||
           areExtendedGlNodes(subsectors);
}

void putFixedVertex(Bytes& lump, bsp::FixedVertex vertex) {
    put32(lump, static_cast<std::uint32_t>(vertex.x));
    put32(lump, static_cast<std::uint32_t>(vertex.y));
}

ChildBoxes::ChildBoxes(const bsp::Tree& tree, std::vector<Box> ofSubsectors) : ofSubsectors_(std::move(ofSubsectors)) {
    for (const bsp::Node& node : tree.nodes) {
        Box both = of(node.right);
        both.include(of(node.left));
        ofNodes_.push_back(both);
    }
}

const Box& ChildBoxes::of(scene::Child child) const {
    return (child & scene::kLeaf) != 0 ? ofSubsectors_[child & ~scene::kLeaf] : ofNodes_[child];
}

void ChildBoxes::put(Bytes& lump, const bsp::Node& node) const {
    const auto down = [](Coord value) { return value >> kFractionBits; };
    const auto up = [&](Coord value) { return down(value + kUnit - 1); };
    for (const Box& box : {of(node.right), of(node.left)})
        put16(lump, up(box.high.y), down(box.low.y), down(box.low.x), up(box.high.x));
}

NodeLumps nodeLumps(const SectorLevel& level, const limits::Nodes& nodes) {
    NodeLumps lumps;
    for (const limits::Nodes::Vertex vertex : nodes.vertices)
        put16(lumps.vertices, vertex.x, vertex.y);
    for (const limits::Nodes::Seg& seg : nodes.segs) {
        const HalfEdge edge{{seg.line}, seg.back};
        const Point start = Point::units(nodes.vertices[seg.from].x, nodes.vertices[seg.from].y);
        putSeg(lumps.segs, {static_cast<std::uint16_t>(seg.from), static_cast<std::uint16_t>(seg.to), seg.angle, edge,
                            static_cast<std::uint16_t>(std::lround(distance(level.segment(edge).from, start)))});
    }
    for (const scene::Subsector& subsector : nodes.subsectors)
        put16(lumps.subsectors, subsector.segCount, subsector.firstSeg);
    for (const limits::Nodes::Node& node : nodes.nodes) {
        putPartition(lumps.nodes, node);
        for (const limits::Nodes::Bounds& box : node.bounds)
            put16(lumps.nodes, box.top, box.bottom, box.left, box.right);
        for (const scene::Child child : node.children)
            put16(lumps.nodes, (child & scene::kLeaf) != 0 ? child | kSubsectorBit : child);
    }
    return lumps;
}

NodeLumps extendedNodeLumps(const SectorLevel& level, const bsp::Tree& tree) {
    return ExtendedNodeWriter(level, tree).run();
}

} // namespace sw::formats
