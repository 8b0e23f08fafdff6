#include "solve/model/clearance.h"

#include "common/doom.h"

#include <algorithm>
#include <array>

namespace sw::solve {
namespace {

/// The cells whose centres are strictly within these bounds.
Mask cellsBetween(Tile tile, Vec2 low, Vec2 high) {
    Mask columns = 0;
    Mask rows = 0;
    for (int step = 0; step < kTileCells; ++step) {
        const Vec2 centre = Cell::of(tile, step * kTileCells + step).centre();
        columns |= centre.x > low.x && centre.x < high.x ? kWestColumn << step : 0;
        rows |= centre.y > low.y && centre.y < high.y ? Mask{0xFF} << step * kTileCells : 0;
    }
    return columns & rows;
}

Mask cellsWhere(Tile tile, Mask among, auto matches) {
    Mask found = 0;
    forEachCell(tile, among, [&](Cell cell) { found |= matches(world::fromFloat(cell.centre())) ? maskOf(cell) : 0; });
    return found;
}

bool hasRoomAt(world::Vector place, world::Fixed radius, const Barriers& barriers) {
    const world::Box box = world::Box::around(place, radius);
    const auto isInWall = [&](const world::Stretch& wall) { return world::passesThrough(wall, box); };
    const auto isInPillar = [&](const Pillar& pillar) {
        const world::Vector apart = pillar.place - place;
        return std::max(world::magnitude(apart.x), world::magnitude(apart.y)) < pillar.radius + radius;
    };
    return std::ranges::none_of(barriers.walls, isInWall) && std::ranges::none_of(barriers.pillars, isInPillar);
}

} // namespace

Mask cellsOver(Tile tile, const world::Stretch& line, world::Fixed radius) {
    const Vec2 from = world::toFloat(line.from);
    const Vec2 to = world::toFloat(line.from + line.way);
    const Vec2 margin = world::toFloat({radius, radius});
    const Mask near = cellsBetween(tile, Vec2{std::min(from.x, to.x), std::min(from.y, to.y)} - margin,
                                   Vec2{std::max(from.x, to.x), std::max(from.y, to.y)} + margin);
    if (line.way.x == 0 || line.way.y == 0)
        return near;
    return cellsWhere(tile, near, [&](world::Vector centre) {
        return world::passesThrough(line, world::Box::around(centre, radius));
    });
}

Mask cellsOver(Tile tile, const Pillar& pillar, world::Fixed radius) {
    const Vec2 place = world::toFloat(pillar.place);
    const Vec2 margin = world::toFloat({pillar.radius + radius, pillar.radius + radius});
    return cellsBetween(tile, place - margin, place + margin);
}

Mask freeCells(Tile tile, const Barriers& barriers, world::Fixed radius) {
    Mask free = kWholeTile;
    for (const world::Stretch& wall : barriers.walls)
        free &= ~cellsOver(tile, wall, radius);
    for (const Pillar& pillar : barriers.pillars)
        free &= ~cellsOver(tile, pillar, radius);
    return free;
}

Mask cellsBehind(Tile tile, Mask among, const world::Stretch& line) {
    return cellsWhere(tile, among, [&](world::Vector centre) { return world::isBehindLine(centre, line); });
}

Mask cellsWithRoomSomewhere(Tile tile, Mask among, const Barriers& barriers) {
    // In half units from the centre, to the middle of each unit. The corners mostly settle it, and so come first.
    constexpr std::array kOffsets{-7, 7, -5, 5, -3, 3, -1, 1};
    constexpr world::Fixed kHalf = world::kOne / 2;
    constexpr world::Fixed kRadius = world::units(doom::kPlayerRadius) - kHalf + kHalf / 8;
    const Mask roomy = among & freeCells(tile, barriers, world::units(doom::kPlayerRadius + 1));
    return roomy | cellsWhere(tile, among & ~roomy, [&](world::Vector centre) {
               for (const int x : kOffsets)
                   for (const int y : kOffsets)
                       if (hasRoomAt(centre + world::Vector{x * kHalf, y * kHalf}, kRadius, barriers))
                           return true;
               return false;
           });
}

} // namespace sw::solve
