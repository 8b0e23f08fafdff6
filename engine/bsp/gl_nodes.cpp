// Polygons become segs in two passes. The first marks on each cut where an edge or a line ends, on either side. The
// second ends a seg at every such stop, so that the two sides pair off and leave no T-junction.
#include "bsp/gl_nodes.h"

#include "bsp/cut_stops.h"
#include "bsp/subsector_polygons.h"

#include <bit>
#include <memory_resource>
#include <unordered_map>

namespace sw::bsp {
namespace {

/// Gives each place one number. Of several of the level's vertices in one place, one that a line uses stands for all.
class VertexNumbers {
public:
    VertexNumbers(const SectorLevel& level, std::vector<FixedVertex>& vertices)
        : vertices_(vertices), standIns_(level.vertices().size(), VertexId::kNone) {
        for (const auto& entry : level.vertices())
            vertices_.push_back(FixedVertex::at(entry.second.at));
        numbers_.reserve(vertices_.size() * 2);
        for (const auto& [id, line] : level.lines())
            for (const VertexId end : {line.from, line.to})
                if (standIns_[end.value] == VertexId::kNone)
                    standIns_[end.value] = numberOf(vertices_[end.value], end.value);
    }

    std::uint32_t of(VertexId vertex) const { return standIns_[vertex.value]; }

    /// Adds a vertex if there is none.
    std::uint32_t at(Place place) {
        // Lines often cross exactly halfway between two steps, where the last bit would decide which way to round.
        constexpr double kNearlyHalf = 0.4993;
        const auto fixed = [](double units) {
            return static_cast<std::int32_t>(std::floor(units * (1 << FixedVertex::kFractionBits) + kNearlyHalf));
        };
        const FixedVertex vertex{fixed(place.x), fixed(place.y)};
        const std::uint32_t number = numberOf(vertex, static_cast<std::uint32_t>(vertices_.size()));
        if (number == vertices_.size())
            vertices_.push_back(vertex);
        return number;
    }

private:
    std::uint32_t numberOf(FixedVertex vertex, std::uint32_t ifNew) {
        return numbers_.try_emplace(std::bit_cast<std::uint64_t>(vertex), ifNew).first->second;
    }

    std::vector<FixedVertex>& vertices_;
    std::vector<std::uint32_t> standIns_;
    std::pmr::monotonic_buffer_resource memory_;
    std::pmr::unordered_map<std::uint64_t, std::uint32_t> numbers_{&memory_};
};

class GlNodeBuilder {
public:
    GlNodeBuilder(const SectorLevel& level, const Tree& tree)
        : level_(level), tree_(tree), vertices_(level, made_.vertices), stops_(tree.segs.size() * 4) {}

    GlNodes run() {
        edges_.reserve(tree_.segs.size() * 2);
        covers_.reserve(tree_.segs.size());
        forEachPolygon(level_, tree_, std::bind_front(&GlNodeBuilder::markPolygon, this));
        stops_.sort();
        firstComers_.assign(stops_.size(), GlSeg::kNoPartner);
        made_.segs.reserve(tree_.segs.size() * 2);
        for (std::size_t index = 0; index < tree_.subsectors.size(); ++index) {
            loop_.clear();
            for (std::size_t edge = firstEdges_[index]; edge < firstEdges_[index + 1]; ++edge)
                traceEdge(edges_[edge]);
            if (!startLoopOnLine())
                traceFlatLoop(tree_.segs[tree_.subsectors[index].firstSeg]);
            addSubsector();
        }
        return std::move(made_);
    }

private:
    /// Two marks, in their cut's direction.
    struct Interval {
        std::uint32_t low = 0;
        std::uint32_t high = 0;
    };
    /// The part of a polygon's edge that lies on a line.
    struct Cover {
        Interval interval;
        HalfEdge side;
    };
    struct PolygonEdge {
        Interval interval;
        std::uint32_t firstCover = 0;
        std::uint32_t coverCount = 0;
        bool backwards = false; ///< It runs against its cut.
    };
    struct LoopSeg {
        GlSeg seg;
        std::optional<std::uint32_t> lowStop; ///< It reaches from this stop to the next, and so would its partner.
    };

    void markPolygon(const SubsectorPolygon& polygon, std::span<const Ruler> cuts) {
        corners_.clear();
        for (const SubsectorPolygon::Corner& corner : polygon.corners)
            corners_.push_back(vertices_.at(corner.at));
        for (std::size_t index = 0; index < corners_.size(); ++index) {
            const CutSide side = polygon.corners[index].onward;
            const std::uint32_t next = corners_[index + 1 < corners_.size() ? index + 1 : 0];
            markEdge(polygon, side, cuts[side.cut], corners_[index], next);
        }
        firstEdges_.push_back(edges_.size());
    }

    /// The line's own end, which is exact. If the line strays from the cut before that, the seg's end at `part`.
    std::uint32_t endOnCut(const Ruler& cut, LineId line, VertexId end, double part) {
        const Point at = level_.vertices()[end].at;
        if (std::abs(cut.distance({toUnits(at.x), toUnits(at.y)})) <= kOnLine)
            return vertices_.of(end);
        return vertices_.at(Ruler(line, level_.segment(line)).at(part));
    }

    void markEdge(const SubsectorPolygon& polygon, CutSide side, const Ruler& cut, std::uint32_t from,
                  std::uint32_t to) {
        const auto positionOf = [&](std::uint32_t vertex) {
            return CutStops::Position{made_.vertices[vertex].x * cut.run.x + made_.vertices[vertex].y * cut.run.y,
                                      vertex};
        };
        const CutStops::Position low = positionOf(side.left ? to : from);
        const CutStops::Position high = positionOf(side.left ? from : to);
        PolygonEdge edge{.interval = {stops_.mark(side.cut, low), stops_.mark(side.cut, high)},
                         .firstCover = static_cast<std::uint32_t>(covers_.size()),
                         .backwards = side.left};
        const auto markWithinEdge = [&](const CutStops::Position& end) {
            if (!(low < end))
                return edge.interval.low;
            return end < high ? stops_.mark(side.cut, end) : edge.interval.high;
        };
        for (const auto& placed :
             std::ranges::equal_range(polygon.segs, side, {}, &SubsectorPolygon::PlacedSeg::side)) {
            const Seg& seg = *placed.seg;
            const Linedef& line = level_.lines()[seg.edge.line];
            const auto [first, last] = std::minmax({positionOf(endOnCut(cut, seg.edge.line, line.from, seg.from)),
                                                    positionOf(endOnCut(cut, seg.edge.line, line.to, seg.to))});
            covers_.push_back({{markWithinEdge(first), markWithinEdge(last)}, seg.edge});
            ++edge.coverCount;
        }
        edges_.push_back(edge);
    }

    /// Whether `line` gets the segs where it overlaps `other`.
    bool hides(LineId line, LineId other) const {
        const auto isTwoSided = [&](LineId id) { return level_.lines()[id].front && level_.lines()[id].back; };
        return std::pair(isTwoSided(line), line) < std::pair(isTwoSided(other), other);
    }

    void traceEdge(const PolygonEdge& edge) {
        const std::uint32_t low = stops_.stopOf(edge.interval.low);
        const std::uint32_t high = stops_.stopOf(edge.interval.high);
        if (high < low) { // Rounding has turned a tiny edge round.
            loop_.push_back({.seg = {.from = stops_.vertexAt(edge.backwards ? high : low)}});
            return;
        }
        for (std::uint32_t stop = low; stop < high; ++stop)
            loop_.push_back({.seg = {.from = stops_.vertexAt(edge.backwards ? stop + 1 : stop)}, .lowStop = stop});
        const std::span<LoopSeg> added = std::span(loop_).last(high - low);
        for (const Cover& cover : std::span(covers_).subspan(edge.firstCover, edge.coverCount)) {
            const std::uint32_t end = stops_.stopOf(cover.interval.high);
            for (std::uint32_t stop = stops_.stopOf(cover.interval.low); stop < end; ++stop)
                if (HalfEdge& owner = added[stop - low].seg.edge; !owner.line || hides(cover.side.line, owner.line))
                    owner = cover.side;
        }
        if (edge.backwards)
            std::ranges::reverse(added);
    }

    /// For a subsector too small to keep a seg at the vertices' precision: along one of its segs and back.
    void traceFlatLoop(const Seg& seg) {
        const Ruler line(seg.edge.line, level_.segment(seg.edge.line));
        const std::uint32_t from = vertices_.at(line.at(seg.edge.back ? seg.to : seg.from));
        const std::uint32_t to = vertices_.at(line.at(seg.edge.back ? seg.from : seg.to));
        loop_ = {{.seg = {.from = from, .edge = seg.edge}}, {.seg = {.from = to}}};
    }

    /// False if it has only minisegs. A line with one sector on both sides is the last choice, since the outer side of
    /// a self-referencing sector's line does not name the sector that it faces.
    bool startLoopOnLine() {
        const auto isOnLine = [](const LoopSeg& each) { return bool(each.seg.edge.line); };
        auto first = std::ranges::find_if(loop_, [&](const LoopSeg& each) {
            return isOnLine(each) && level_.sectorOf(each.seg.edge) != level_.sectorOf(each.seg.edge.twin());
        });
        if (first == loop_.end())
            first = std::ranges::find_if(loop_, isOnLine);
        if (first == loop_.end())
            return false;
        std::ranges::rotate(loop_, first);
        return true;
    }

    void addSubsector() {
        made_.subsectors.push_back(
            {static_cast<std::uint32_t>(made_.segs.size()), static_cast<std::uint32_t>(loop_.size())});
        for (const LoopSeg& each : loop_) {
            made_.segs.push_back(each.seg);
            if (each.lowStop)
                pairLastSeg(*each.lowStop);
        }
    }

    void pairLastSeg(std::uint32_t lowStop) {
        const auto last = static_cast<std::uint32_t>(made_.segs.size() - 1);
        const std::uint32_t other = firstComers_[lowStop];
        if (other == GlSeg::kNoPartner) {
            firstComers_[lowStop] = last;
            return;
        }
        GlSeg& mine = made_.segs[last];
        GlSeg& theirs = made_.segs[other];
        if (theirs.partner == GlSeg::kNoPartner && theirs.from != mine.from && theirs.edge.line == mine.edge.line) {
            mine.partner = other;
            theirs.partner = last;
        }
    }

    const SectorLevel& level_;
    const Tree& tree_;
    GlNodes made_;
    VertexNumbers vertices_;
    CutStops stops_;
    std::vector<Cover> covers_;
    std::vector<PolygonEdge> edges_;
    std::vector<std::size_t> firstEdges_{0}; ///< By subsector, and one past the last.
    std::vector<std::uint32_t> firstComers_; ///< By its low stop, the seg that waits for a partner.
    std::vector<std::uint32_t> corners_;     ///< The vertices of the polygon at hand.
    std::vector<LoopSeg> loop_;              ///< Of the subsector at hand.
};

} // namespace

GlNodes glNodes(const SectorLevel& level, const Tree& tree) {
    return GlNodeBuilder(level, tree).run();
}

} // namespace sw::bsp
