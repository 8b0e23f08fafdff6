#include "formats/wad/gl_node_lump.h"

#include "bsp/gl_nodes.h"
#include "formats/wad/node_lumps.h"

#include <bit>

namespace sw::formats {
namespace {

/// XGLN's line number for a miniseg.
constexpr std::size_t kNoShortLine = 0xFFFF;

bool hasShortPartition(const bsp::Node& node) {
    const Point run = node.along.direction();
    return node.along.from == node.along.from.rounded() && run == run.rounded() &&
           std::max(std::abs(run.x), std::abs(run.y)) <= kMaxUnits * kUnit;
}

void putShortPartition(Bytes& lump, const Segment& partition) {
    const Point run = partition.direction();
    put16(lump, toWholeUnits(partition.from.x), toWholeUnits(partition.from.y), toWholeUnits(run.x),
          toWholeUnits(run.y));
}

/// Only the direction counts, so it is scaled to one size: the longest line fits, and an engine that drops the
/// fraction, as dsda-doom does in Doom's namespaces, still has 14 bits of the shortest.
void putFixedPartition(Bytes& lump, const Segment& partition) {
    constexpr int kDirectionBits = 30;
    const Point run = partition.direction();
    const auto longest = static_cast<std::uint32_t>(std::max(std::abs(run.x), std::abs(run.y)));
    const int scale = 1 << (kDirectionBits - std::bit_width(longest));
    putFixedVertex(lump, bsp::FixedVertex::at(partition.from));
    putFixedVertex(lump, {run.x * scale, run.y * scale});
}

/// Round the whole polygons, since engines also cull floors by them.
std::vector<Box> subsectorBoxes(const bsp::GlNodes& nodes) {
    constexpr int kFinerBits = bsp::FixedVertex::kFractionBits - kFractionBits;
    std::vector<Box> boxes;
    boxes.reserve(nodes.subsectors.size());
    for (const scene::Subsector& subsector : nodes.subsectors) {
        Box& box = boxes.emplace_back();
        for (const bsp::GlSeg& seg : std::span(nodes.segs).subspan(subsector.firstSeg, subsector.segCount)) {
            const bsp::FixedVertex at = nodes.vertices[seg.from];
            box.include(Point{at.x >> kFinerBits, at.y >> kFinerBits});
        }
    }
    return boxes;
}

} // namespace

Bytes glNodeLump(const SectorLevel& level, const bsp::Tree& tree) {
    const bsp::GlNodes nodes = bsp::glNodes(level, tree);
    const bool shortPartitions = std::ranges::all_of(tree.nodes, hasShortPartition);
    const bool shortLines = shortPartitions && level.lines().size() <= kNoShortLine;
    Bytes lump = "XGL3";
    if (shortPartitions)
        lump = shortLines ? "XGLN" : "XGL2";
    constexpr std::size_t kAmpleBytesPerSeg = 32; // With its share of the other lists.
    lump.reserve(nodes.segs.size() * kAmpleBytesPerSeg);

    const std::span<const bsp::FixedVertex> newVertices = std::span(nodes.vertices).subspan(level.vertices().size());
    put32(lump, level.vertices().size());
    put32(lump, newVertices.size());
    for (const bsp::FixedVertex vertex : newVertices)
        putFixedVertex(lump, vertex);

    put32(lump, nodes.subsectors.size());
    for (const scene::Subsector& subsector : nodes.subsectors)
        put32(lump, subsector.segCount);

    put32(lump, nodes.segs.size());
    for (const bsp::GlSeg& seg : nodes.segs) {
        put32(lump, seg.from);
        put32(lump, seg.partner);
        if (shortLines)
            put16(lump, seg.edge.line.value);
        else
            put32(lump, seg.edge.line.value);
        lump += static_cast<char>(seg.edge.back);
    }

    const ChildBoxes boxes(tree, subsectorBoxes(nodes));
    put32(lump, tree.nodes.size());
    for (const bsp::Node& node : tree.nodes) {
        if (shortPartitions)
            putShortPartition(lump, node.along);
        else
            putFixedPartition(lump, node.along);
        boxes.put(lump, node);
        put32(lump, node.right);
        put32(lump, node.left);
    }
    return lump;
}

} // namespace sw::formats
