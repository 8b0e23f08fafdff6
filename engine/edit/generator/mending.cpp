#include "edit/generator/mending.h"

#include <algorithm>
#include <limits>
#include <optional>
#include <queue>
#include <utility>

namespace sw::edit {
namespace {

/// In cells: how far a dead end is dug on. One that cannot be walled up is worth a longer way.
constexpr int kShortDig = 3;
constexpr int kLongDig = 12;

/// What a step into a wall costs a way that joins corridors.
constexpr int kDigCost = 1;
constexpr int kWideningCost = 8;
constexpr int kDrawnWallCost = 100'000;

/// From a cell to the north-west cells of the four squares that it is in.
constexpr std::array<CellPos, 4> kToSquares{{{-1, -1}, {0, -1}, {-1, 0}, {0, 0}}};

int waysFrom(const Site& site, CellPos place) {
    int ways = 0;
    for (const CellPos step : kSideSteps)
        ways += site.isOpen(site.next(place, step)) ? 1 : 0;
    return ways;
}

bool isDeadEnd(const Site& site, CellPos place) {
    return site.isOpen(place) && waysFrom(site, place) <= 1;
}

bool isInWidePlace(const Site& site, CellPos place) {
    return std::ranges::any_of(kToSquares, [&](CellPos step) { return site.isWide(stepped(place, step)); });
}

bool isDiggable(const Site& site, CellPos place) {
    return site.at(place) == Cell::Wall && site.mayChange(place);
}

/// Opens all of the walls, unless that would make a wide or a pinched place.
bool tryToDig(Site& site, const std::vector<CellPos>& walls) {
    for (const CellPos place : walls)
        site.set(place, Cell::Empty);
    const auto spoils = [&](CellPos place) {
        const auto pinched = [&](CellPos step) { return site.isPinched(stepped(place, step)); };
        return isInWidePlace(site, place) || std::ranges::any_of(kToSquares, pinched) || isDeadEnd(site, place);
    };
    if (std::ranges::none_of(walls, spoils))
        return true;
    for (const CellPos place : walls)
        site.set(place, Cell::Wall);
    return false;
}

/// A straight run of wall from beside `from`, and likewise in the mirrors where that can be done.
bool tryToDigRun(Site& site, CellPos from, CellPos step, int length) {
    const std::vector<CellPos> walls = cellsBetween(stepped(from, step), stepped(from, step, length));
    if (!std::ranges::all_of(walls, [&](CellPos place) { return isDiggable(site, place); }))
        return false;
    std::vector<CellPos> mirrored;
    for (const CellPos place : walls)
        for (const CellPos image : site.imagesOf(place))
            if (isDiggable(site, image))
                mirrored.push_back(image);
    return tryToDig(site, mirrored) || tryToDig(site, walls);
}

/// In any direction, by the shortest way.
void digOn(Site& site, CellPos end) {
    for (int length = 1; length <= (site.mayChange(end) ? kShortDig : kLongDig); ++length)
        for (const CellPos step : kSideSteps)
            if (tryToDigRun(site, end, step, length))
                return;
}

bool isWithinWalk(const Site& site, CellPos from, CellPos to, int steps) {
    const CellBox reach = CellBox{from}.grown(steps);
    std::vector<std::uint8_t> seen(static_cast<std::size_t>(reach.width) * reach.height);
    std::vector<std::pair<CellPos, int>> found{{from, 0}};
    for (std::size_t done = 0; done < found.size() && found[done].second < steps; ++done) {
        const auto [place, walked] = found[done];
        for (const CellPos step : kSideSteps) {
            const CellPos next = stepped(place, step);
            if (next == to)
                return true;
            std::uint8_t& mark = seen[(next.row - reach.corner.row) * reach.width + next.column - reach.corner.column];
            if (!mark && site.isOpen(next))
                found.emplace_back(next, walked + 1);
            mark = 1;
        }
    }
    return false;
}

std::optional<int> costOfStep(const Site& site, CellPos from, CellPos step) {
    const CellPos to = site.next(from, step);
    if (site.isOpen(to))
        return 0;
    if (site.at(to) != Cell::Wall || site.claim(to) == CellClaim::Locked)
        return std::nullopt;
    int cost = site.claim(to) == CellClaim::Drawn ? kDrawnWallCost : kDigCost;
    for (const CellPos side : {CellPos{step.row, step.column}, CellPos{-step.row, -step.column}})
        if (site.isOpen(stepped(to, side)))
            cost += kWideningCost;
    return cost;
}

/// The cheapest way from the main corridors to a cell.
struct Approach {
    int cost = std::numeric_limits<int>::max();
    std::optional<CellPos> from;
};

std::vector<Approach> findApproaches(const Site& site) {
    std::vector<Approach> approaches(site.size());
    using Entry = std::pair<int, CellPos>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    const auto goOnFrom = [&](CellPos place) {
        for (const CellPos step : kSideSteps) {
            const CellPos to = site.next(place, step);
            Approach& known = approaches[site.indexOf(to)];
            const int soFar = approaches[site.indexOf(place)].cost;
            if (known.cost <= soFar)
                continue;
            if (const std::optional<int> cost = costOfStep(site, place, step); cost && soFar + *cost < known.cost) {
                known = {soFar + *cost, place};
                queue.emplace(known.cost, to);
            }
        }
    };
    const std::vector<CellPos> reached = mainCorridors(site);
    for (const CellPos place : reached)
        approaches[site.indexOf(place)].cost = 0;
    std::ranges::for_each(reached, goOnFrom);
    while (!queue.empty()) {
        const CellPos place = queue.top().second;
        queue.pop();
        goOnFrom(place);
    }
    return approaches;
}

} // namespace

void narrowCorridors(Site& site) {
    for (const CellClaim claim : {CellClaim::Free, CellClaim::Suggested}) {
        std::vector<CellPos> wide = cellsOf(site.area());
        std::erase_if(wide, [&](CellPos place) {
            return site.claim(place) != claim || site.at(place) != Cell::Empty || !isInWidePlace(site, place);
        });
        for (const CellPos place : wide)
            site.set(place, Cell::Wall);
    }
}

void mendDeadEnds(Site& site) {
    std::vector<CellPos> ends = cellsOf(site.area().grown(1));
    std::erase_if(ends, [&](CellPos place) { return !isDeadEnd(site, place); });
    // A dead end gives way one cell in each round, so that its reflections keep in step with it.
    while (!ends.empty()) {
        for (const CellPos end : ends)
            if (isDeadEnd(site, end))
                digOn(site, end);
        std::erase_if(ends, [&](CellPos end) { return !site.mayChange(end) || !isDeadEnd(site, end); });
        std::vector<CellPos> behind;
        for (const CellPos end : ends) {
            site.set(end, Cell::Wall);
            for (const CellPos step : kSideSteps)
                if (site.isOpen(stepped(end, step)))
                    behind.push_back(stepped(end, step));
        }
        ends = std::move(behind);
    }
}

void joinCorridors(Site& site) {
    std::vector<Approach> approaches = findApproaches(site);
    std::vector<CellPos> dug;
    for (const CellPos goal : cellsOf(site.whole())) {
        const Cell cell = site.at(goal);
        const bool mustBeReached = !site.mayChange(goal) && (cell == Cell::Pellet || cell == Cell::PowerPellet);
        if (!site.isOpen(goal) || (approaches[site.indexOf(goal)].cost >= kDrawnWallCost && !mustBeReached))
            continue;
        // Each step is forgotten once taken, so the next way stops where it meets this one.
        for (std::optional<CellPos> place = goal; place;) {
            if (!site.isOpen(*place))
                dug.push_back(*place);
            place = std::exchange(approaches[site.indexOf(*place)].from, std::nullopt);
        }
    }
    for (const CellPos place : dug)
        for (const CellPos image : site.imagesOf(place))
            if (image == place || isDiggable(site, image))
                site.set(image, Cell::Empty);
}

void addShortcuts(Site& site, int detour) {
    const std::vector<CellPos> places = cellsOf(site.area().grown(1));
    for (int length = 1; length <= kShortDig; ++length) {
        for (const CellPos from : places) {
            if (site.claim(from) == CellClaim::Free || !site.isOpen(from))
                continue;
            for (const CellPos step : kSideSteps) {
                const CellPos to = stepped(from, step, length + 1);
                if (isDiggable(site, stepped(from, step)) && site.isOpen(to) &&
                    !isWithinWalk(site, from, to, detour + length))
                    tryToDigRun(site, from, step, length);
            }
        }
    }
}

int countBlemishes(const Site& site) {
    int count = 0;
    for (const CellPos place : cellsOf(site.area().grown(1)))
        count += (isDeadEnd(site, place) ? 4 : 0) + (site.isWide(place) ? 2 : 0) + (site.isPinched(place) ? 1 : 0);
    return count;
}

} // namespace sw::edit
