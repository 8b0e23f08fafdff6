#include "limits/places.h"

#include "limits/reach.h"

namespace sw::limits {
namespace {

/// As in the game, a line that only touches the box does not count.
bool cutsThrough(const Segment& line, const Box& box) {
    if (!line.box().overlaps(box.grown(-1)))
        return false;
    bool left = false;
    bool right = false;
    for (const Point corner : {box.low, box.high, Point{box.low.x, box.high.y}, Point{box.high.x, box.low.y}}) {
        const std::int64_t side = cross(line.direction(), corner - line.from);
        left = left || side > 0;
        right = right || side <= 0;
    }
    return left && right;
}

/// The first middle of a square that is not below `least`.
Coord firstMiddleFrom(Coord least, Coord spacing) {
    const auto squares = static_cast<Coord>(std::ceil((least - spacing / 2.0) / spacing));
    return squares * spacing + spacing / 2;
}

} // namespace

Ground::Ground(SectorLevel level, Doors doors)
    : level_(std::move(level)), ceilings_(level_.sectors().idLimit()), reached_(sectorsInReach(level_)) {
    for (const auto& [id, sector] : level_.sectors())
        ceilings_[id.value] = sector.ceiling;
    if (doors == Doors::Open)
        for (const auto& [door, ceiling] : openCeilings(level_))
            ceilings_[door.value] = ceiling;
}

bool Ground::canStandAt(Point place) const {
    return canStandAt(place, level_.sectorAt(place));
}

bool Ground::canStandAt(Point place, SectorId sector) const {
    if (!sector || !reached_[sector.value])
        return false;
    const int ownFloor = level_.sectors()[sector].floor;
    int floor = ownFloor;
    int ceiling = ceilings_[sector.value];
    bool blocked = false;
    const Box body = Box::around(place, doom::kPlayerRadius * kUnit);
    level_.index().overlapping(body, [&](const SegmentIndex::Entry& entry) {
        if (blocked || !cutsThrough(entry.segment, body))
            return;
        const Linedef& line = level_.lines()[{entry.key}];
        blocked = !line.front || !line.back || (line.flags & doom::kBlocking) != 0;
        if (blocked)
            return;
        for (const SideId side : {line.front, line.back}) {
            const SectorId touched = level_.sides()[side].sector;
            floor = std::max<int>(floor, level_.sectors()[touched].floor);
            ceiling = std::min(ceiling, ceilings_[touched.value]);
        }
    });
    return !blocked && floor - ownFloor <= doom::kMaxStep && ceiling - floor >= doom::kPlayerHeight;
}

std::vector<Point> Ground::places(int spacing) const {
    std::vector<Point> found;
    const Box bounds = level_.bounds();
    if (bounds.empty())
        return found;
    const Coord step = spacing * kUnit;
    std::vector<std::pair<double, SectorId>> crossings; // Of a row: how far east, and the sector beyond.
    for (Coord y = firstMiddleFrom(bounds.low.y, step); y < bounds.high.y; y += step) {
        crossings.clear();
        level_.index().overlapping({{bounds.low.x, y}, {bounds.high.x, y}}, [&](const SegmentIndex::Entry& entry) {
            const auto [from, to] = entry.segment;
            if ((from.y > y) == (to.y > y))
                return;
            const double x = std::lerp(from.x, to.x, static_cast<double>(y - from.y) / (to.y - from.y));
            crossings.emplace_back(x, level_.sectorOf({{entry.key}, to.y < from.y}));
        });
        std::ranges::sort(crossings);
        for (std::size_t next = 1; next < crossings.size(); ++next) {
            const auto [west, sector] = crossings[next - 1];
            const Coord first = firstMiddleFrom(static_cast<Coord>(std::ceil(west)), step);
            for (Coord x = first; sector && x < crossings[next].first; x += step)
                if (canStandAt({x, y}, sector))
                    found.push_back({x, y});
        }
    }
    return found;
}

std::vector<View> sampleViews(const SectorLevel& level, int spacing, Doors doors) {
    std::vector<View> views;
    for (const Point place : Ground(level, doors).places(spacing))
        for (int direction = 0; direction < kViewsOfAPlace; ++direction)
            views.push_back(viewFrom(place, direction));
    return views;
}

} // namespace sw::limits
