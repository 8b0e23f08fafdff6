#include "bsp/subsector_polygons.h"

#include <array>
#include <optional>

namespace sw::bsp {
namespace {

using Corner = SubsectorPolygon::Corner;
using Corners = std::vector<Corner>;

/// In map units, between the level and its frame.
constexpr int kFrameMargin = 64;
/// The cosine above which a seg may lie along a cut. A very short seg is near to every line through it.
constexpr double kParallel = 0.9999;

/// Where `cut` crosses the edge from `start` to `end`, which lies along `edge`. It is worked out from the whole lines,
/// so that every polygon with a corner there finds the same place, however sharp the angle.
Place crossing(const Segment& edge, const Segment& cut, Place start, Place end) {
    const std::int64_t turn = cross(edge.direction(), cut.direction());
    if (turn == 0)
        return start;
    const double part = static_cast<double>(cross(cut.from - edge.from, cut.direction())) / static_cast<double>(turn);
    const auto within = [](double value, double a, double b) {
        return std::clamp(value, std::min(a, b), std::max(a, b));
    };
    return {within(toUnits(edge.from.x) + toUnits(edge.direction().x) * part, start.x, end.x),
            within(toUnits(edge.from.y) + toUnits(edge.direction().y) * part, start.y, end.y)};
}

class PolygonCutter {
public:
    PolygonCutter(const SectorLevel& level, const Tree& tree) : level_(level), tree_(tree) {}

    void run(const PolygonVisitor& visit) {
        if (tree_.root() == scene::kNone)
            return;
        cuts_.reserve(tree_.segs.size());
        // The cells that wait lie one after another in `cells`. Left children come first, as the builder numbers them.
        Corners cells = frame();
        std::vector<std::pair<scene::Child, std::size_t>> waiting{{tree_.root(), 0}};
        while (!waiting.empty()) {
            const auto [child, firstCorner] = waiting.back();
            waiting.pop_back();
            polygon_.corners.assign(cells.begin() + static_cast<std::ptrdiff_t>(firstCorner), cells.end());
            cells.resize(firstCorner);
            if ((child & scene::kLeaf) != 0) {
                clipToSegs(tree_.subsectors[child & ~scene::kLeaf]);
                visit(polygon_, cuts_);
                continue;
            }
            const Node& node = tree_.nodes[child];
            const std::uint32_t cut = addCut(Ruler(node.partition, node.along));
            for (const bool left : {false, true}) {
                waiting.emplace_back(left ? node.left : node.right, cells.size());
                appendClipped(polygon_.corners, {cut, left}, cells);
            }
        }
    }

private:
    std::uint32_t addCut(const Ruler& line) {
        cuts_.push_back(line);
        return static_cast<std::uint32_t>(cuts_.size() - 1);
    }

    Corners frame() {
        const Box box = level_.bounds().grown(kFrameMargin * kUnit);
        const Point low = Point::nearest(toUnits(box.low.x), toUnits(box.low.y));
        const Point high = Point::nearest(toUnits(box.high.x), toUnits(box.high.y));
        const std::array<Point, 4> clockwise{low, {low.x, high.y}, high, {high.x, low.y}};
        Corners corners;
        for (std::size_t index = 0; index < clockwise.size(); ++index) {
            const Ruler side({}, {clockwise[index], clockwise[(index + 1) % clockwise.size()]});
            corners.push_back({side.origin, {.cut = addCut(side)}});
        }
        return corners;
    }

    /// Adds to `kept` the part of a convex polygon that is on this side.
    void appendClipped(const Corners& polygon, CutSide side, Corners& kept) const {
        const Ruler& cut = cuts_[side.cut];
        const auto beyond = [&](Place place) { return side.left ? -cut.distance(place) : cut.distance(place); };
        for (std::size_t index = 0; index < polygon.size(); ++index) {
            const Corner& corner = polygon[index];
            const Place next = polygon[index + 1 < polygon.size() ? index + 1 : 0].at;
            const auto onCut = [&] {
                return crossing(cuts_[corner.onward.cut].segment(), cut.segment(), corner.at, next);
            };
            const double start = beyond(corner.at);
            const double end = beyond(next);
            if (start > kOnLine) {
                if (end < -kOnLine)
                    kept.push_back({onCut(), corner.onward});
            } else if (end <= kOnLine) {
                kept.push_back(corner);
            } else if (start < -kOnLine) {
                kept.push_back(corner);
                kept.push_back({onCut(), side});
            } else {
                kept.push_back({corner.at, side});
            }
        }
    }

    /// The edge that already runs along a seg, if there is one.
    std::optional<CutSide> edgeAlong(const Corners& polygon, const Ruler& line, const Seg& seg) const {
        for (const Corner& corner : polygon) {
            const Ruler& cut = cuts_[corner.onward.cut];
            const double cosine = cut.normal.x * line.normal.x + cut.normal.y * line.normal.y;
            const bool sameWay = (corner.onward.left == seg.edge.back ? cosine : -cosine) > kParallel;
            if (sameWay && std::abs(cut.distance(line.at(seg.from))) <= kOnLine &&
                std::abs(cut.distance(line.at(seg.to))) <= kOnLine)
                return corner.onward;
        }
        return std::nullopt;
    }

    void clipToSegs(scene::Subsector subsector) {
        polygon_.segs.clear();
        for (const Seg& seg : tree_.segs.subspan(subsector.firstSeg, subsector.segCount)) {
            const Ruler line(seg.edge.line, level_.segment(seg.edge.line));
            std::optional<CutSide> side = edgeAlong(polygon_.corners, line, seg);
            if (!side) {
                side = {.cut = addCut(line), .left = seg.edge.back};
                clipped_.clear();
                appendClipped(polygon_.corners, *side, clipped_);
                polygon_.corners.swap(clipped_);
            }
            polygon_.segs.push_back({*side, &seg});
        }
        std::ranges::sort(polygon_.segs, {}, &SubsectorPolygon::PlacedSeg::side);
    }

    const SectorLevel& level_;
    const Tree& tree_;
    std::vector<Ruler> cuts_;
    SubsectorPolygon polygon_; ///< The cell at hand.
    Corners clipped_;
};

} // namespace

void forEachPolygon(const SectorLevel& level, const Tree& tree, const PolygonVisitor& visit) {
    PolygonCutter(level, tree).run(visit);
}

} // namespace sw::bsp
