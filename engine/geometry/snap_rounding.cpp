#include "geometry/snap_rounding.h"

#include "geometry/cancellation.h"

#include <set>
#include <utility>

namespace sw {
namespace {

using Entry = SegmentIndex::Entry;

bool endsAt(const Segment& segment, Point p) {
    return segment.from == p || segment.to == p;
}

bool bendsTo(const Segment& segment, Point centre) {
    return !endsAt(segment, centre) && entersPixel(segment, centre);
}

/// Whether a place beside a segment is on the segment's route, or on the other side of it.
bool sweepsOver(std::span<const Point> route, Point p) {
    const Segment whole{route.front(), route.back()};
    const auto progress = [&](Point corner) { return dot(corner - whole.from, whole.direction()); };
    const auto next = std::ranges::lower_bound(route, progress(p), {}, progress);
    if (next == route.begin() || next == route.end())
        return true;
    const int side = sideOf({*(next - 1), *next}, p);
    return side == 0 || side != sideOf(whole, p);
}

class Snapper {
public:
    Snapper(const SegmentIndex& all, std::uint32_t firstFresh) : all_(all), firstFresh_(firstFresh) {}

    void lay(const Segment& fresh) {
        along(fresh, 0, [&](const Entry& other) {
            if (const std::optional<Point> crossing = roundedCrossing(fresh, other.segment))
                heat(*crossing);
            for (const Point end : {other.segment.from, other.segment.to})
                if (passesThrough(fresh, end))
                    heat(end);
        });
        for (const Point end : {fresh.from, fresh.to})
            if (landsOnOldSegment(end))
                heat(end);
    }

    std::optional<Routes> finish() {
        while (!pending_.empty()) {
            for (const Point centre : std::exchange(pending_, {}))
                inPixel(centre, [&](const Entry& entry) {
                    if (bendsTo(entry.segment, centre))
                        bend(entry, centre);
                });
            for (const std::uint32_t key : std::exchange(newlyBent_, {}))
                settleRoute(routes_[key]);
        }
        if (pastLimits())
            return std::nullopt;
        return std::move(routes_);
    }

private:
    bool pastLimits() const { return std::max(cuts_, hot_.size()) > kMaxCuts || comparisons_ > kMaxComparisons; }

    /// Past the limits, it finds nothing.
    void search(const auto& wanted, const auto& visit) {
        Cancellation::leaveIfCancelled();
        all_.search([&](const Box& box) { return !pastLimits() && wanted(box); },
                    [&](const Entry& entry) {
                        ++comparisons_;
                        visit(entry);
                    });
    }

    void along(const Segment& segment, Coord margin, const auto& visit) {
        search([&](const Box& box) { return mayTouch(segment, box.grown(margin)); }, visit);
    }

    void inPixel(Point centre, const auto& visit) {
        search([pixel = Box::around(centre, kUnit / 2)](const Box& box) { return box.overlaps(pixel); }, visit);
    }

    bool landsOnOldSegment(Point end) {
        bool beside = false;
        bool onOldVertex = false;
        bool through = false;
        inPixel(end, [&](const Entry& other) {
            if (other.key >= firstFresh_)
                return;
            onOldVertex |= endsAt(other.segment, end);
            beside |= bendsTo(other.segment, end);
            through |= passesThrough(other.segment, end);
        });
        return through || (beside && !onOldVertex);
    }

    void heat(Point centre) {
        if (hot_.insert(centre).second)
            pending_.push_back(centre);
    }

    void bend(const Entry& entry, Point centre) {
        std::vector<Point>& route =
            routes_.try_emplace(entry.key, std::vector{entry.segment.from, entry.segment.to}).first->second;
        route.insert(route.end() - 1, centre);
        newlyBent_.insert(entry.key);
        ++cuts_;
    }

    /// Puts the corners in order, and heats the vertices that are in the way.
    void settleRoute(std::vector<Point>& route) {
        const Segment whole{route.front(), route.back()};
        std::ranges::sort(route.begin() + 1, route.end() - 1, {},
                          [&](Point p) { return std::pair(dot(p - whole.from, whole.direction()), p); });
        along(whole, kUnit / 2, [&](const Entry& other) {
            for (const Point end : {other.segment.from, other.segment.to})
                if (bendsTo(whole, end) && sweepsOver(route, end))
                    heat(end);
        });
    }

    const SegmentIndex& all_;
    std::uint32_t firstFresh_;
    std::set<Point> hot_;
    std::vector<Point> pending_;
    std::set<std::uint32_t> newlyBent_;
    Routes routes_;
    std::size_t cuts_ = 0;
    std::size_t comparisons_ = 0;
};

} // namespace

std::optional<Routes> snapRound(const SegmentIndex& all, std::span<const Entry> fresh) {
    if (fresh.empty())
        return Routes();
    Snapper snapper(all, std::ranges::min(fresh, {}, &Entry::key).key);
    for (const Entry& entry : fresh)
        snapper.lay(entry.segment);
    return snapper.finish();
}

} // namespace sw
