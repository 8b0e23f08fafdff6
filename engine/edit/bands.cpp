#include "edit/bands.h"

#include "edit/areas.h"
#include "edit/offset_path.h"

#include <map>
#include <set>

namespace sw::edit {
namespace {

constexpr std::size_t kMaxPathCorners = 10'000;

Loop roundedLoop(const std::vector<Complex>& corners) {
    Loop loop(corners.size());
    std::ranges::transform(corners, loop.begin(), toWholePoint);
    return loop;
}

/// The sectors lie to the right of each loop.
Result<std::vector<Loop>> boundaryLoops(const SectorLevel& level, std::span<const SectorId> sectors) {
    std::multimap<Point, Point> unused;
    for (const HalfEdge edge : boundaryOf(level, sectors))
        if (const Segment segment = level.segment(edge); segment.from != segment.to)
            unused.emplace(segment.from, segment.to);

    std::vector<Loop> loops;
    while (!unused.empty()) {
        Loop& loop = loops.emplace_back(Loop{unused.begin()->first});
        Point at = unused.extract(unused.begin()).mapped();
        while (at != loop.front()) {
            const auto [first, last] = unused.equal_range(at);
            if (first == last)
                return refused("the sector at {} is unclosed; mend it first", describe(at));
            // Where the boundary touches itself, the sharpest right turn stays with the same piece of floor.
            const auto next = std::ranges::min_element(first, last, {}, [&](const auto& way) {
                return std::arg(toComplex(way.second - at) / toComplex(at - loop.back()));
            });
            loop.push_back(at);
            at = unused.extract(next).mapped();
        }
    }
    return loops;
}

/// Loops that wind round all that is within `distance` of the boundary: outside it, or inside if that is negative.
Result<std::vector<Loop>> borderOf(const SectorLevel& level, std::span<const SectorId> sectors, int distance) {
    return boundaryLoops(level, sectors).map([&](const std::vector<Loop>& boundary) {
        std::vector<Loop> loops = boundary;
        for (const Loop& loop : boundary) {
            loops.push_back(roundedLoop(offsetPath(turningCorners(loop, true), true, distance)));
            std::ranges::reverse(loops.back());
        }
        return loops;
    });
}

} // namespace

Result<std::vector<Loop>> corridorWalls(const SectorLevel& level, std::span<const Point> path, int width) {
    if (path.size() > kMaxPathCorners)
        return refused("a path can have at most {} points", kMaxPathCorners);
    std::vector<Point> corners(path.size());
    std::ranges::transform(path, corners.begin(), &Point::rounded);
    const bool closed = corners.size() > 3 && corners.front() == corners.back();
    corners = turningCorners(corners, closed);
    if (corners.size() < 2)
        return refused("a path needs two different points");

    std::vector<Complex> left = offsetPath(corners, closed, width / 2.0);
    std::vector<Complex> right = offsetPath(corners, closed, -width / 2.0);
    if (closed) {
        std::ranges::reverse(right);
        return std::vector{roundedLoop(left), roundedLoop(right)};
    }
    const Complex start = headingOf(toComplex(corners[0]), toComplex(corners[1]));
    const Complex end = headingOf(toComplex(corners[corners.size() - 2]), toComplex(corners.back()));
    for (std::vector<Complex>* side : {&left, &right}) {
        side->front() = cornerOnWall(level, corners.front(), start, side->front());
        side->back() = cornerOnWall(level, corners.back(), end, side->back());
    }
    left.insert(left.end(), right.rbegin(), right.rend());
    return std::vector<Loop>{roundedLoop(left)};
}

Result<SectorLevel> corridor(const SectorLevel& level, std::span<const Point> path, int width,
                             const ChosenMaterials& materials) {
    const auto claim = [](SectorId ancestor, bool covered) { return covered && !ancestor; };
    return corridorWalls(level, path, width).and_then([&](const std::vector<Loop>& walls) {
        return claimAreas(level, walls, claim, materials,
                          "a corridor is cut through the void, and this path meets none");
    });
}

std::vector<HalfEdge> boundaryOf(const SectorLevel& level, std::span<const SectorId> sectors) {
    const std::set<SectorId> chosen(sectors.begin(), sectors.end());
    std::vector<HalfEdge> boundary;
    for (const SectorId sector : chosen)
        for (const HalfEdge edge : level.edgesOf(sector))
            if (!chosen.contains(level.sectorOf(edge.twin())))
                boundary.push_back(edge);
    return boundary;
}

Result<SectorLevel> inset(const SectorLevel& level, std::span<const SectorId> sectors, int distance) {
    const std::set<SectorId> chosen(sectors.begin(), sectors.end());
    const auto claim = [&](SectorId ancestor, bool covered) { return !covered && chosen.contains(ancestor); };
    return borderOf(level, sectors, -distance).and_then([&](const std::vector<Loop>& border) {
        return claimAreas(level, border, claim, {},
                          fmt::format("an inset of {} leaves nothing of the sector", distance));
    });
}

Result<SectorLevel> outline(const SectorLevel& level, std::span<const SectorId> sectors, int distance,
                            const ChosenMaterials& materials) {
    const std::set<SectorId> chosen(sectors.begin(), sectors.end());
    const auto claim = [&](SectorId ancestor, bool covered) {
        const Sector* sector = level.sectors().find(ancestor);
        const bool staysWhole = sector && (sector->tag != 0 || sector->ceiling <= sector->floor);
        return covered && !chosen.contains(ancestor) && !staysWhole;
    };
    return borderOf(level, sectors, distance).and_then([&](const std::vector<Loop>& border) {
        return claimAreas(level, border, claim, materials,
                          "only closed or tagged sectors lie around it, which stay whole");
    });
}

} // namespace sw::edit
