#include "solve/proof/walls.h"

#include "world/things.h"

#include <queue>

namespace sw::solve {
namespace {

/// The least that cannot get from one cell to the next through a wall.
constexpr world::Fixed kMouse = world::units(kCellSize / 2) + world::kOne / 16;
/// So few cells from the place, the player is as near as one gets.
constexpr int kAtHand = 3;

Obstacle narrowAt(const Survey& survey, Vec2 place) {
    const auto isFence = [](const world::Line& line) { return line.back != kNone && line.blocksPlayers; };
    const world::Fixed radius = survey.ability.size.radius;
    for (const world::Line& line : linesNear(survey.map, place, world::wholeUnits(radius) + 1, isFence))
        return {Obstacle::Kind::Impassable, place, {line.index}};
    Obstacle obstacle{Obstacle::Kind::Gap, place};
    world::forEachOccupantAt(survey.start.state(), world::fromFloat(place), 2 * radius,
                             [&](const world::Occupant& thing) {
                                 if (survey.ability.size.bumpsThings && thing.solid && !thing.shootable)
                                     obstacle = {.kind = Obstacle::Kind::Thing, .place = place, .thing = {thing.thing}};
                                 return true;
                             });
    return obstacle;
}

} // namespace

Obstacle wallBefore(Ways& ways, const std::vector<bool>& open, Vec2 place, Effort& effort) {
    Terrain mouse(ways.survey().start, ways.goals(),
                  {.radius = kMouse, .footing = kMouse, .bumpsThings = false, .bumpsFences = false});
    struct Entry {
        int tightCells = 0; ///< On the way here, at which the player does not fit.
        int cells = 0;
        Cell cell;
        Cell lastTight;

        bool operator<(const Entry& other) const {
            return std::pair(tightCells, cells) > std::pair(other.tightCells, other.cells);
        }
    };
    std::priority_queue<Entry> queue;
    if (const std::optional<Cell> first = mouse.cellNear(place, [](RegionId /*region*/) { return true; }))
        queue.push({0, 0, *first, *first});
    std::vector<Mask> seen;
    while (!queue.empty() && !effort.isSpent()) {
        const Entry entry = queue.top();
        queue.pop();
        const RegionId hole = mouse.regionAt(entry.cell);
        seen.resize(mouse.size());
        if (hole == kNone || (seen[hole] & maskOf(entry.cell)) != 0)
            continue;
        seen[hole] |= maskOf(entry.cell);
        const RegionId region = ways.terrain().regionAt(entry.cell);
        if (region < open.size() && open[region]) {
            const Obstacle narrow = narrowAt(ways.survey(), entry.lastTight.centre());
            const bool isAtHand = entry.cells <= kAtHand && narrow.kind != Obstacle::Kind::Thing;
            return isAtHand ? Obstacle{Obstacle::Kind::OutOfTouch, place} : narrow;
        }
        const bool isTight = region == kNone;
        const auto [x, y] = entry.cell;
        for (const Cell next : {Cell{x + 1, y}, Cell{x - 1, y}, Cell{x, y + 1}, Cell{x, y - 1}})
            queue.push(
                {entry.tightCells + (isTight ? 1 : 0), entry.cells + 1, next, isTight ? entry.cell : entry.lastTight});
        effort.spend(entry.cell.bit() % kTileCells == 0 ? 1 : 0);
    }
    return {Obstacle::Kind::NoOpening, place};
}

} // namespace sw::solve
