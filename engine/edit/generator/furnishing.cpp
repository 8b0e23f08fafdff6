#include "edit/generator/furnishing.h"

#include "edit/maze_generator.h"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <tuple>

namespace sw::edit {
namespace {

constexpr int kGhostsInHouse = 4;

std::vector<CellPos> cellsWith(const Site& site, Cell kind) {
    std::vector<CellPos> found = cellsOf(site.whole());
    std::erase_if(found, [&](CellPos place) { return site.at(place) != kind; });
    return found;
}

CellPos middleCell(const CellBox& box) {
    return stepped(box.corner, {box.width / 2, box.height / 2});
}

int stepsBetween(CellPos a, CellPos b) {
    return std::abs(a.column - b.column) + std::abs(a.row - b.row);
}

/// The cells behind ghost doors: small groups that hold nothing for the player.
std::vector<CellPos> insidesOfHouses(const Site& site) {
    const Maze maze = site.maze();
    std::vector<bool> seen(site.size());
    std::vector<CellPos> insides;
    for (const CellPos door : maze.find(Cell::GhostDoor)) {
        // The way round a house may be small and bare too, but it is longer and has no ghosts.
        std::vector<CellPos> inside;
        bool haunted = false;
        for (const CellPos step : kSideSteps) {
            const CellPos first = stepped(door, step);
            if (!site.isOpen(first) || seen[site.indexOf(first)])
                continue;
            const auto room = spread(maze, {&first, 1}, true, [&](CellPos place) { return site.isOpen(place); });
            const auto holding = [&](Cell kind) {
                return std::ranges::count(room, kind, [&](CellPos place) { return site.at(place); });
            };
            const bool forGhosts = holding(Cell::Empty) + holding(Cell::Ghost) == std::ssize(room);
            const bool hasGhosts = holding(Cell::Ghost) > 0;
            const bool better = inside.empty() || (hasGhosts == haunted ? room.size() < inside.size() : hasGhosts);
            if (forGhosts && better && room.size() <= site.size() / (hasGhosts ? 3 : 8)) {
                inside = room;
                haunted = hasGhosts;
            }
            for (const CellPos place : room)
                seen[site.indexOf(place)] = true;
        }
        insides.insert(insides.end(), inside.begin(), inside.end());
    }
    return insides;
}

bool hasRoomForHouse(const Site& site, const CellBox& box) {
    const std::vector<CellPos> cells = cellsOf(box.grown(1));
    return std::ranges::all_of(
        cells, [&](CellPos place) { return site.mayChange(place) || (!box.contains(place) && site.isOpen(place)); });
}

} // namespace

std::vector<CellPos> keepHouses(Site& site) {
    const std::vector<CellPos> insides = insidesOfHouses(site);
    if (cellsWith(site, Cell::Ghost).empty()) {
        std::vector<CellPos> beds = insides;
        std::erase_if(beds, [&](CellPos place) { return site.claim(place) == CellClaim::Locked; });
        beds.resize(std::min<std::size_t>(beds.size(), kGhostsInHouse));
        for (const CellPos place : beds)
            site.set(place, Cell::Ghost);
    }
    std::vector<CellPos> bare;
    for (const CellPos inside : insides)
        for (const CellPos place : cellsOf(CellBox{inside}.grown(2)))
            if (site.whole().contains(place))
                bare.push_back(place);
    for (const CellPos inside : insides)
        for (const CellPos place : cellsOf(CellBox{inside}.grown(1)))
            if (site.whole().contains(place) && (place == inside || !site.isOpen(place)))
                site.set(place, CellClaim::Locked);
    for (const CellPos place : bare) {
        if (site.mayChange(place)) {
            site.set(place, Cell::Empty);
            site.set(place, CellClaim::Suggested);
        }
    }
    for (const CellPos door : cellsWith(site, Cell::GhostDoor))
        for (const CellPos step : kSideSteps)
            if (const CellPos doorstep = stepped(door, step); site.mayChange(doorstep) && site.isOpen(doorstep))
                site.set(doorstep, CellClaim::Drawn);
    return bare;
}

void addHouse(Site& site) {
    if (!cellsWith(site, Cell::Ghost).empty() || !cellsWith(site, Cell::GhostDoor).empty())
        return;
    const CellPos middle = middleCell(site.area());
    std::vector<CellPos> places = cellsOf(site.area());
    std::erase_if(places, [&](CellPos place) { return !site.mayChange(place); });
    // A house on the upright mirror keeps the maze symmetric.
    std::ranges::stable_sort(places, {}, [&](CellPos place) {
        return std::pair(place.column != middle.column, stepsBetween(place, middle));
    });
    const int width = site.area().width % 2 == 0 ? 6 : 7;
    const int height = site.symmetry().topBottom && site.area().height % 2 == 0 ? 4 : kLeastHouseHeight;
    for (const CellPos place : places) {
        const CellBox box{stepped(place, {-width / 2, -height / 2}), width, height};
        if (!hasRoomForHouse(site, box))
            continue;
        const Patch house = ghostHouse(width, height, height - 2);
        for (const CellPos cell : cellsOf(box.grown(1))) {
            if (box.contains(cell)) {
                site.set(cell, house[cell.row - box.corner.row][cell.column - box.corner.column]);
                site.set(cell, CellClaim::Locked);
            } else if (site.mayChange(cell)) {
                site.set(cell, Cell::Empty);
            }
        }
        return;
    }
}

int countTunnels(const Maze& maze) {
    int count = 0;
    for (int row = 0; row < maze.height(); ++row)
        count += maze.at(0, row) != Cell::Wall && maze.at(maze.width() - 1, row) != Cell::Wall ? 1 : 0;
    return count;
}

void addTunnels(Site& site, int count) {
    const int east = site.width() - 1;
    if (site.area().width < site.width())
        return;
    std::vector<bool> reached(site.size());
    for (const CellPos place : mainCorridors(site))
        reached[site.indexOf(place)] = true;
    const auto suits = [&](int row) {
        const bool walled = std::ranges::all_of(std::array{row - 1, row, row + 1}, [&](int each) {
            return site.at({0, each}) == Cell::Wall && site.at({east, each}) == Cell::Wall;
        });
        return walled && reached[site.indexOf({1, row})] && reached[site.indexOf({east - 1, row})];
    };
    const int missing = count - countTunnels(site.maze());
    for (int number = 1; number <= missing; ++number) {
        const int wanted = site.area().corner.row + site.area().height * number / (missing + 1);
        std::optional<int> best;
        for (int row = site.area().corner.row; row <= site.area().last().row; ++row)
            if (suits(row) && (!best || std::abs(row - wanted) < std::abs(*best - wanted)))
                best = row;
        if (!best)
            return;
        site.set({0, *best}, Cell::Empty);
        site.set({east, *best}, Cell::Empty);
    }
}

void furnish(Site& site, const std::vector<CellPos>& bare, std::vector<std::pair<CellPos, Cell>> lifted) {
    std::vector<CellPos> corridors = mainCorridors(site);
    std::erase_if(corridors, [&](CellPos place) {
        return site.claim(place) == CellClaim::Locked ||
               (site.at(place) != Cell::Empty && site.at(place) != Cell::Pellet);
    });
    const auto lacks = [&](Cell kind) {
        return cellsWith(site, kind).empty() &&
               std::ranges::count(lifted, kind, &std::pair<CellPos, Cell>::second) == 0;
    };
    const CellBox& area = site.area();
    if (lacks(Cell::Player))
        lifted.emplace_back(stepped(middleCell(area), {0, area.height / 4}), Cell::Player);
    if (lacks(Cell::Ghost))
        lifted.emplace_back(stepped(middleCell(area), {0, -area.height / 4}), Cell::Ghost);
    if (lacks(Cell::PowerPellet) && corridors.size() >= 16)
        forEachReflection({1, std::min(3, area.height / 4)}, area.width, area.height, {true, true},
                          [&](CellPos place) { lifted.emplace_back(stepped(area.corner, place), Cell::PowerPellet); });
    std::ranges::stable_partition(lifted, [](const auto& each) { return each.second == Cell::Player; });

    for (const auto& [wanted, kind] : lifted) {
        // A pellet that the user drew gives way only if there is no other cell. The last term is alike in the mirrors.
        const auto nearest = std::ranges::min_element(corridors, {}, [&, to = wanted](CellPos place) {
            const bool drawn = site.at(place) == Cell::Pellet && !site.mayChange(place);
            return std::tuple(drawn, stepsBetween(place, to), std::abs(place.column - to.column),
                              -stepsBetween(place, middleCell(area)));
        });
        if (nearest == corridors.end())
            return;
        site.set(*nearest, kind);
        corridors.erase(nearest);
    }
    std::vector<bool> staysBare(site.size());
    for (const CellPos place : bare)
        staysBare[site.indexOf(place)] = true;
    // In a small maze every corridor may be beside the house.
    const bool hasOthers =
        std::ranges::any_of(corridors, [&](CellPos place) { return !staysBare[site.indexOf(place)]; });
    for (const CellPos place : corridors)
        if (!hasOthers || !staysBare[site.indexOf(place)])
            site.set(place, Cell::Pellet);
}

} // namespace sw::edit
