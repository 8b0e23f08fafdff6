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

int spacingFor(const SectorLevel& level, int finest, int most) {
    double area = 0;
    for (const auto& [id, line] : level.lines()) {
        const auto [from, to] = level.segment(id);
        const double swept = (toUnits(to.x) - toUnits(from.x)) * (toUnits(to.y) + toUnits(from.y)) / 2;
        area += (line.front ? swept : 0) - (line.back ? swept : 0);
    }
    // Lines that enclose nothing may still have places between them.
    const Box bounds = level.bounds();
    const double boxArea =
        bounds.empty() ? 0 : toUnits(bounds.high.x - bounds.low.x) * toUnits(bounds.high.y - bounds.low.y);
    area = std::clamp(area, boxArea / 16, boxArea);
    int spacing = finest;
    while (area / spacing / spacing > most)
        spacing *= 2;
    return spacing;
}

std::vector<SectorId> sectorsUnder(const SectorLevel& level, Point place, SectorId own) {
    std::vector<SectorId> touched{own};
    const Box body = bodyAt(place);
    level.index().overlapping(body, [&](const SegmentIndex::Entry& entry) {
        if (touched.empty() || !cutsThrough(entry.segment, body))
            return;
        const Linedef& line = level.lines()[{entry.key}];
        if (!line.front || !line.back || (line.flags & doom::kBlocking) != 0)
            touched.clear();
        else
            touched.insert(touched.end(), {level.sides()[line.front].sector, level.sides()[line.back].sector});
    });
    return touched;
}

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
    const std::vector<SectorId> touched = sectorsUnder(level_, place, sector);
    int floor = kMinUnits;
    int ceiling = kMaxUnits;
    for (const SectorId id : touched) {
        floor = std::max<int>(floor, level_.sectors()[id].floor);
        ceiling = std::min(ceiling, ceilings_[id.value]);
    }
    return !touched.empty() && floor - level_.sectors()[sector].floor <= doom::kMaxStep &&
           ceiling - floor >= doom::kPlayerHeight;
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
