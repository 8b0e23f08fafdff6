#include "limits/node_rounder.h"

#include <bit>
#include <map>
#include <numbers>
#include <unordered_map>

namespace sw::limits {
namespace {

Nodes::Vertex wholeVertex(Point at) {
    return {static_cast<std::int16_t>(toWholeUnits(at.x)), static_cast<std::int16_t>(toWholeUnits(at.y))};
}

/// A partition's direction has 16 bits, and a line can be twice as long. This gives the same direction where a
/// shorter step has it, and otherwise the nearest that fits.
Nodes::Vertex shortened(int dx, int dy) {
    const int longest = std::max(std::abs(dx), std::abs(dy));
    Nodes::Vertex best;
    double leastError = std::numeric_limits<double>::max();
    for (int length = kMaxUnits; length > kMaxUnits / 2 && leastError != 0; --length) {
        const double scale = static_cast<double>(length) / longest;
        const std::int64_t x = std::lround(dx * scale);
        const std::int64_t y = std::lround(dy * scale);
        if (const double error = static_cast<double>(std::abs(x * dy - y * dx)) / length; error < leastError) {
            leastError = error;
            best = {static_cast<std::int16_t>(x), static_cast<std::int16_t>(y)};
        }
    }
    return best;
}

constexpr Nodes::Bounds kNoBounds{.top = kMinUnits, .bottom = kMaxUnits, .left = kMaxUnits, .right = kMinUnits};

Nodes::Bounds joinedBounds(const Nodes::Bounds& one, const Nodes::Bounds& other) {
    return {.top = std::max(one.top, other.top),
            .bottom = std::min(one.bottom, other.bottom),
            .left = std::min(one.left, other.left),
            .right = std::max(one.right, other.right)};
}

} // namespace

class NodeRounder::Pass {
public:
    Pass(const NodeRounder& rounder, const bsp::Tree& tree) : lines_(rounder.lines_), tree_(tree) {
        made_.vertices = rounder.vertices_;
        made_.segs.reserve(tree.segs.size());
        made_.subsectors.reserve(tree.subsectors.size());
        made_.nodes.reserve(tree.nodes.size());
    }

    Nodes run() {
        for (const scene::Subsector& subsector : tree_.subsectors)
            addSubsector(tree_.segs.subspan(subsector.firstSeg, subsector.segCount));
        for (const bsp::Node& node : tree_.nodes)
            made_.nodes.push_back({.from = wholeVertex(node.along.from),
                                   .direction = directionOf(node.along),
                                   .bounds = {boundsOf(node.right), boundsOf(node.left)},
                                   .children = {node.right, node.left}});
        return std::move(made_);
    }

private:
    /// The ends of a seg, in the order of its line's.
    using Ends = std::pair<Nodes::Vertex, Nodes::Vertex>;

    const Line& lineOf(const bsp::Seg& seg) const { return lines_[seg.edge.line.value]; }
    SectorId sectorOf(const bsp::Seg& seg) const { return lineOf(seg).sectors[seg.edge.back ? 1 : 0]; }

    Nodes::Vertex placeOn(const Line& line, double part) const {
        const Nodes::Vertex from = made_.vertices[line.from];
        const Nodes::Vertex to = made_.vertices[line.to];
        if (part == 0 || part == 1)
            return part == 0 ? from : to;
        return wholeVertex(Point::nearest(std::lerp(from.x, to.x, part), std::lerp(from.y, to.y, part)));
    }

    Ends endsOf(const bsp::Seg& seg) const { return {placeOn(lineOf(seg), seg.from), placeOn(lineOf(seg), seg.to)}; }

    /// For a seg whose ends round to one place: that, and the next whole place along its line.
    Ends stretchedEnds(const bsp::Seg& seg) const {
        const Line& line = lineOf(seg);
        const Nodes::Vertex from = made_.vertices[line.from];
        const Nodes::Vertex to = made_.vertices[line.to];
        const Nodes::Vertex at = placeOn(line, seg.from);
        const auto stepsTo = [&](Nodes::Vertex place) {
            return std::max(std::abs(place.x - from.x), std::abs(place.y - from.y));
        };
        const double steps = std::max(stepsTo(to), 1);
        if (at == to)
            return {placeOn(line, (steps - 1) / steps), at};
        return {at, placeOn(line, std::min(1.0, (stepsTo(at) + 1) / steps))};
    }

    void addSubsector(std::span<const bsp::Seg> segs) {
        const auto first = static_cast<std::uint32_t>(made_.segs.size());
        leafBounds_.push_back(kNoBounds);
        const auto hasLength = [&](const bsp::Seg& seg) {
            const auto [from, to] = endsOf(seg);
            return from != to;
        };
        // Its first seg gives a subsector its sector.
        const auto firstKept = std::ranges::find_if(segs, hasLength);
        if (firstKept == segs.end() || sectorOf(*firstKept) != sectorOf(segs.front()))
            addSeg(segs.front(), stretchedEnds(segs.front()));
        for (const bsp::Seg& seg : segs)
            if (const Ends ends = endsOf(seg); ends.first != ends.second)
                addSeg(seg, ends);
        made_.subsectors.push_back({first, static_cast<std::uint32_t>(made_.segs.size()) - first});
    }

    void addSeg(const bsp::Seg& seg, const Ends& ends) {
        const Line& line = lineOf(seg);
        const bool back = seg.edge.back;
        const std::uint32_t start = vertexAt(back ? ends.second : ends.first, line);
        const std::uint32_t end = vertexAt(back ? ends.first : ends.second, line);
        made_.segs.push_back({start, end, line.angles[back ? 1 : 0], line.number, back});
        for (const Nodes::Vertex at : {ends.first, ends.second})
            leafBounds_.back() =
                joinedBounds(leafBounds_.back(), {.top = at.y, .bottom = at.y, .left = at.x, .right = at.x});
    }

    std::uint32_t vertexAt(Nodes::Vertex at, const Line& line) {
        for (const std::uint32_t end : {line.from, line.to})
            if (made_.vertices[end] == at)
                return end;
        const auto [split, isNew] = splits_.try_emplace(std::bit_cast<std::uint32_t>(at), made_.vertices.size());
        if (isNew)
            made_.vertices.push_back(at);
        return split->second;
    }

    Nodes::Bounds boundsOf(scene::Child child) const {
        if ((child & scene::kLeaf) != 0)
            return leafBounds_[child & ~scene::kLeaf];
        return joinedBounds(made_.nodes[child].bounds[0], made_.nodes[child].bounds[1]);
    }

    /// Shortening is slow, and one line can be the partition of thousands of nodes.
    Nodes::Vertex directionOf(const Segment& partition) {
        const std::pair whole{toWholeUnits(partition.direction().x), toWholeUnits(partition.direction().y)};
        if (std::max(std::abs(whole.first), std::abs(whole.second)) <= kMaxUnits)
            return wholeVertex(partition.direction());
        const auto [known, isNew] = shortened_.try_emplace(whole);
        if (isNew)
            known->second = shortened(whole.first, whole.second);
        return known->second;
    }

    std::span<const Line> lines_;
    const bsp::Tree& tree_;
    std::unordered_map<std::uint32_t, std::uint32_t> splits_; ///< The numbers of new vertices, by their bits.
    std::map<std::pair<int, int>, Nodes::Vertex> shortened_;
    std::vector<Nodes::Bounds> leafBounds_;
    Nodes made_;
};

std::uint16_t segAngle(const Segment& side) {
    const double radians = std::atan2(side.direction().y, side.direction().x);
    return static_cast<std::uint16_t>(std::lround(radians / std::numbers::pi * 0x8000));
}

NodeRounder::NodeRounder(const SectorLevel& level) : lines_(level.lines().idLimit()) {
    std::vector<std::uint32_t> vertexNumbers(level.vertices().idLimit());
    for (const auto& [id, vertex] : level.vertices()) {
        vertexNumbers[id.value] = static_cast<std::uint32_t>(vertices_.size());
        vertices_.push_back(wholeVertex(vertex.at));
    }
    std::uint32_t number = 0;
    for (const auto& [id, line] : level.lines()) {
        const Segment segment = level.segment(id);
        lines_[id.value] = {.number = number++,
                            .from = vertexNumbers[line.from.value],
                            .to = vertexNumbers[line.to.value],
                            .angles = {segAngle(segment), segAngle(segment.reversed())},
                            .sectors = {level.sectorOf({id, false}), level.sectorOf({id, true})}};
    }
}

Nodes NodeRounder::nodesOf(const bsp::Tree& tree) const {
    return Pass(*this, tree).run();
}

} // namespace sw::limits
