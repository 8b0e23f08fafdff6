#include "formats/wad/node_lumps.h"

#include <map>
#include <numbers>

namespace sw::formats {
namespace {

constexpr unsigned kSubsectorBit = 0x8000;

/// A partition's direction has 16 bits, and a line can be twice as long. This gives the same direction where a
/// shorter step has it, and otherwise the nearest that fits.
std::pair<int, int> shortened(int dx, int dy) {
    const int longest = std::max(std::abs(dx), std::abs(dy));
    std::pair<int, int> best;
    double leastError = std::numeric_limits<double>::max();
    for (int length = kMaxUnits; length > kMaxUnits / 2 && leastError != 0; --length) {
        const double scale = static_cast<double>(length) / longest;
        const std::int64_t x = std::lround(dx * scale);
        const std::int64_t y = std::lround(dy * scale);
        if (const double error = static_cast<double>(std::abs(x * dy - y * dx)) / length; error < leastError) {
            leastError = error;
            best = {static_cast<int>(x), static_cast<int>(y)};
        }
    }
    return best;
}

class NodeWriter {
public:
    NodeWriter(const SectorLevel& level, const bsp::Tree& tree, bool extended)
        : level_(level), tree_(tree), extended_(extended) {}

    NodeLumps run() {
        for (const auto& entry : level_.vertices())
            addVertex(entry.second.at);
        std::vector<Box> subsectorBoxes;
        for (const scene::Subsector& subsector : tree_.subsectors) {
            Box& box = subsectorBoxes.emplace_back();
            for (const bsp::Seg& seg : tree_.segs.subspan(subsector.firstSeg, subsector.segCount))
                addSeg(seg, box);
            if (extended_)
                put32(lumps_.subsectors, subsector.segCount);
            else
                put16(lumps_.subsectors, subsector.segCount, subsector.firstSeg);
        }
        const ChildBoxes boxes(tree_, std::move(subsectorBoxes));
        for (const bsp::Node& node : tree_.nodes)
            addNode(node, boxes);
        return extended_ ? inOneLump() : std::move(lumps_);
    }

private:
    struct End {
        std::size_t vertex = 0;
        Point at;
    };

    NodeLumps inOneLump() const {
        Bytes lump = "XNOD";
        put32(lump, level_.vertices().size());
        const auto addList = [&](std::size_t count, const Bytes& list) {
            put32(lump, count);
            lump += list;
        };
        addList(splits_.size(), extendedVertices_);
        addList(tree_.subsectors.size(), lumps_.subsectors);
        addList(tree_.segs.size(), lumps_.segs);
        addList(tree_.nodes.size(), lumps_.nodes);
        return {.vertices = lumps_.vertices, .nodes = lump};
    }

    std::size_t addVertex(Point at) {
        if (extended_ && vertexCount_ >= level_.vertices().size())
            putFixedVertex(extendedVertices_, bsp::FixedVertex::at(at));
        else
            put16(lumps_.vertices, toWholeUnits(at.x), toWholeUnits(at.y));
        return vertexCount_++;
    }

    End endAt(LineId id, double part) {
        const Linedef& line = level_.lines()[id];
        const auto [from, to] = level_.segment(id);
        const Point exact = Point::nearest(std::lerp(toUnits(from.x), toUnits(to.x), part),
                                           std::lerp(toUnits(from.y), toUnits(to.y), part));
        const Point at = extended_ ? exact : exact.rounded();
        if (at == from || at == to)
            return {(at == from ? line.from : line.to).value, at};
        const auto [split, isNew] = splits_.try_emplace(at);
        if (isNew)
            split->second = addVertex(at);
        return {split->second, at};
    }

    /// Widens `box` to hold it.
    void addSeg(const bsp::Seg& seg, Box& box) {
        const End start = endAt(seg.edge.line, seg.edge.back ? seg.to : seg.from);
        const End end = endAt(seg.edge.line, seg.edge.back ? seg.from : seg.to);
        box.include(Box::spanning(start.at, end.at));
        if (extended_) {
            put32(lumps_.segs, start.vertex);
            put32(lumps_.segs, end.vertex);
            put16(lumps_.segs, seg.edge.line.value);
            lumps_.segs += static_cast<char>(seg.edge.back);
            return;
        }
        const Segment side = level_.segment(seg.edge);
        putSeg(lumps_.segs,
               {static_cast<std::uint16_t>(start.vertex), static_cast<std::uint16_t>(end.vertex), segAngle(side),
                seg.edge, static_cast<std::uint16_t>(std::lround(distance(side.from, start.at)))});
    }

    /// Shortening is slow, and one line can be the partition of thousands of nodes.
    std::pair<int, int> directionOf(const Segment& partition) {
        const std::pair whole{toWholeUnits(partition.direction().x), toWholeUnits(partition.direction().y)};
        if (std::max(std::abs(whole.first), std::abs(whole.second)) <= kMaxUnits)
            return whole;
        const auto [known, isNew] = shortened_.try_emplace(whole);
        if (isNew)
            known->second = shortened(whole.first, whole.second);
        return known->second;
    }

    void addNode(const bsp::Node& node, const ChildBoxes& boxes) {
        const Segment partition = level_.segment(node.partition);
        const auto [dx, dy] = directionOf(partition);
        put16(lumps_.nodes, toWholeUnits(partition.from.x), toWholeUnits(partition.from.y), dx, dy);
        boxes.put(lumps_.nodes, node);
        for (const scene::Child child : {node.right, node.left}) {
            static_assert(scene::kLeaf == 0x8000'0000);
            if (extended_)
                put32(lumps_.nodes, child);
            else
                put16(lumps_.nodes, (child & scene::kLeaf) != 0 ? child | kSubsectorBit : child);
        }
    }

    const SectorLevel& level_;
    const bsp::Tree& tree_;
    bool extended_;
    Bytes extendedVertices_;
    std::size_t vertexCount_ = 0;
    std::map<Point, std::size_t> splits_;
    std::map<std::pair<int, int>, std::pair<int, int>> shortened_;
    NodeLumps lumps_;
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

std::uint16_t segAngle(const Segment& side) {
    const double radians = std::atan2(side.direction().y, side.direction().x);
    return static_cast<std::uint16_t>(std::lround(radians / std::numbers::pi * 0x8000));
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

NodeLumps nodeLumps(const SectorLevel& level, const bsp::Tree& tree) {
    return NodeWriter(level, tree, false).run();
}

NodeLumps extendedNodeLumps(const SectorLevel& level, const bsp::Tree& tree) {
    return NodeWriter(level, tree, true).run();
}

} // namespace sw::formats
