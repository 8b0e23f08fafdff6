// Filling and finishing. The corridors of a whole generated maze are laid over the cells that are free, and mended
// where they meet the rest. Several are tried, and the one that fits best stays.
#include "edit/generator/furnishing.h"
#include "edit/generator/mending.h"
#include "edit/maze_generator.h"

#include <algorithm>
#include <limits>
#include <random>

namespace sw::edit {
namespace {

/// Tries share so many cells of the maze, which bounds the time that they take.
constexpr int kCellsToTry = 24'000;
constexpr int kMostTries = 48;
/// A blemish weighs as much as so many cells that differ from the pattern.
constexpr int kBlemishWeight = 6;
/// In steps: the longest way round a wall between new corridors and old ones.
constexpr int kUsualDetour = 16;
constexpr int kLeastArea = 3;
/// Wall that is this thick both ways is uncarved rock, if it takes a fifth of the maze.
constexpr int kRockThickness = 5;

/// The part of `area` that is inside the maze's border.
CellBox withinBorder(const CellBox& area, const CellBox& whole) {
    const CellPos first{std::max(area.corner.column, 1), std::max(area.corner.row, 1)};
    const CellPos last{std::min(area.last().column, whole.width - 2), std::min(area.last().row, whole.height - 2)};
    return {first, last.column - first.column + 1, last.row - first.row + 1};
}

/// Where a pattern lies, with its border. Its outer lanes run along the edge of the area, or just outside that.
CellBox placePattern(const Site& site, std::mt19937& random) {
    const CellBox inside = withinBorder(site.area(), site.whole());
    const auto margin = [&](int room) { return room >= 2 && random() % 2 == 0 ? 2 : 1; };
    const int west = margin(inside.corner.column);
    const int north = margin(inside.corner.row);
    const int roomEast = site.width() - 1 - inside.last().column;
    const int roomSouth = site.height() - 1 - inside.last().row;
    const int east = site.symmetry().leftRight ? std::min(west, roomEast) : margin(roomEast);
    const int south = site.symmetry().topBottom ? std::min(north, roomSouth) : margin(roomSouth);
    return CellBox::spanning(stepped(inside.corner, {-west, -north}), stepped(inside.last(), {east, south}));
}

/// Returns how badly the corridors fit.
int tryCorridors(Site& site, const MazeStyle& style, std::mt19937& random) {
    const CellBox box = placePattern(site, random);
    const Maze pattern = generateCorridors(box.width, box.height, random(), style);
    const auto isOpenInPattern = [&](CellPos place) {
        return pattern.at(place.column - box.corner.column, place.row - box.corner.row) != Cell::Wall;
    };
    const std::vector<CellPos> cells = cellsOf(box.grown(-1));
    for (const CellPos place : cells)
        if (site.claim(place) == CellClaim::Free)
            site.set(place, isOpenInPattern(place) ? Cell::Empty : Cell::Wall);
    narrowCorridors(site);
    mendDeadEnds(site);
    joinCorridors(site);
    mendDeadEnds(site);
    const auto differs = [&](CellPos place) { return site.isOpen(place) != isOpenInPattern(place); };
    return kBlemishWeight * countBlemishes(site) + static_cast<int>(std::ranges::count_if(cells, differs));
}

Site withCorridors(const Site& site, std::uint32_t seed, const MazeStyle& style) {
    std::mt19937 random(seed);
    Site best = site;
    int leastMisfit = std::numeric_limits<int>::max();
    for (int tries = std::clamp(kCellsToTry / static_cast<int>(site.size()), 1, kMostTries); tries > 0; --tries) {
        Site tried = site;
        if (const int misfit = tryCorridors(tried, style, random); misfit < leastMisfit) {
            leastMisfit = misfit;
            best = std::move(tried);
        }
    }
    addShortcuts(best, kUsualDetour + (MazeStyle().loops - style.loops) / 5);
    return best;
}

/// The generator's corridors that the player cannot reach go back to what they were: floor, or else wall.
void dropUnreachable(Site& site, const Maze& before) {
    std::vector<bool> reached(site.size());
    for (const CellPos place : mainCorridors(site))
        reached[site.indexOf(place)] = true;
    for (const CellPos place : cellsOf(site.area()))
        if (site.mayChange(place) && site.isOpen(place) && !reached[site.indexOf(place)])
            site.set(place, before.at(place) == Cell::Empty ? Cell::Empty : Cell::Wall);
}

/// The site's cells, with the rules and the numbered starts of the maze that it began as.
Result<Maze> playable(const Site& site, const Maze& before) {
    Maze maze = site.maze().withRules(before.rules());
    const std::size_t starts = maze.find(Cell::Player).size();
    if (starts != 1)
        return refused("the maze would have {} player starts; paint one", starts);
    const Maze cutOff = maze.with(mainCorridors(site), Cell::Empty);
    for (const Cell kind : {Cell::Pellet, Cell::PowerPellet})
        if (const std::vector<CellPos> left = cutOff.find(kind); !left.empty())
            return refused("no way can be made to the pellet in column {}, row {}; open one or erase it",
                           left.front().column + 1, left.front().row + 1);
    if (maze.find(Cell::Pellet).empty() && maze.find(Cell::PowerPellet).empty())
        return refused("there is no room for a corridor with pellets");
    return maze.withStartNumbers({before.startNumbers().begin(), before.startNumbers().end()});
}

void freeRock(Site& site) {
    const std::vector<CellPos> inside = cellsOf(site.whole().grown(-1));
    // The side of the largest square of wall that has its south-east corner in each cell.
    std::vector<int> sides(site.size());
    std::vector<bool> rock(site.size());
    for (const CellPos place : inside) {
        if (site.at(place) != Cell::Wall)
            continue;
        const auto sideAt = [&](CellPos step) { return sides[site.indexOf(stepped(place, step))]; };
        sides[site.indexOf(place)] = 1 + std::min({sideAt({-1, 0}), sideAt({0, -1}), sideAt({-1, -1})});
        if (sides[site.indexOf(place)] >= kRockThickness)
            for (int down = 0; down < kRockThickness; ++down)
                for (int across = 0; across < kRockThickness; ++across)
                    rock[site.indexOf(stepped(place, {-across, -down}))] = true;
    }
    if (5 * std::ranges::count(rock, true) < std::ssize(inside))
        return;
    for (const CellPos place : inside)
        if (rock[site.indexOf(place)])
            site.set(place, CellClaim::Free);
}

/// Copies what is drawn to the free cells opposite, unless something else is drawn beside them.
void reflectDrawing(Site& site) {
    const Site drawn = site;
    const auto isDrawn = [&](CellPos place) {
        return drawn.claim(place) == CellClaim::Drawn && drawn.at(place) != Cell::Player;
    };
    for (const CellPos place : cellsOf(site.whole().grown(-1))) {
        if (drawn.claim(place) != CellClaim::Free)
            continue;
        const std::vector<CellPos> images = drawn.imagesOf(place);
        for (std::size_t mirror = 1; mirror < images.size(); ++mirror) {
            const auto clashes = [&](CellPos near) {
                return isDrawn(near) && drawn.isOpen(near) != drawn.isOpen(drawn.imagesOf(near)[mirror]);
            };
            const CellPos image = images[mirror];
            if (drawn.claim(image) != CellClaim::Drawn ||
                std::ranges::any_of(cellsOf(CellBox{place}.grown(1)), clashes))
                continue;
            const Cell cell = drawn.at(image);
            const bool isFloor = cell == Cell::Player || cell == Cell::Pellet;
            site.set(place, isFloor ? Cell::Empty : cell);
            site.set(place,
                     isFloor || cell == Cell::Empty || cell == Cell::Wall ? CellClaim::Suggested : CellClaim::Drawn);
        }
    }
}

/// A wall that stands in open floor keeps its shape, with a corridor round it.
void outlineWalls(Site& site) {
    for (const CellPos wall : cellsOf(site.whole().grown(-1)))
        if (site.at(wall) == Cell::Wall && site.claim(wall) != CellClaim::Free)
            for (const CellPos place : cellsOf(CellBox{wall}.grown(1)))
                if (site.claim(place) == CellClaim::Free && site.at(place) == Cell::Empty)
                    site.set(place, CellClaim::Suggested);
}

} // namespace

Result<Maze> fillArea(const Maze& maze, const CellBox& area, std::uint32_t seed, const MazeStyle& style) {
    Site site(maze, area, style.symmetry);
    const CellBox inside = withinBorder(area, site.whole());
    if (std::min(inside.width, inside.height) < kLeastArea)
        return refused("corridors need at least {0} by {0} cells inside the border; select more", kLeastArea);
    for (const CellPos place : cellsOf(inside)) {
        const bool forGhosts = maze.at(place) == Cell::Ghost || maze.at(place) == Cell::GhostDoor;
        site.set(place, forGhosts ? CellClaim::Drawn : CellClaim::Free);
    }
    addHouse(site);
    const std::vector<CellPos> bare = keepHouses(site);
    std::vector<std::pair<CellPos, Cell>> lifted;
    for (const CellPos place : cellsOf(inside)) {
        const bool special = maze.at(place) == Cell::Player || maze.at(place) == Cell::PowerPellet;
        if (special)
            lifted.emplace_back(place, maze.at(place));
        if (site.claim(place) != CellClaim::Locked &&
            (site.at(place) == Cell::Pellet || (special && site.at(place) == maze.at(place))))
            site.set(place, Cell::Empty);
    }

    site = withCorridors(site, seed, style);
    const std::vector<CellPos> reached = mainCorridors(site);
    if (std::ranges::none_of(reached, [&](CellPos place) { return inside.contains(place); }))
        return refused("no corridor from the player start leads to these cells; select up to one");
    dropUnreachable(site, maze);
    addTunnels(site, style.tunnels);
    furnish(site, bare, std::move(lifted));
    return playable(site, maze);
}

Result<Maze> finishMaze(const Maze& maze, std::uint32_t seed, const MazeStyle& style) {
    Site site(maze, {{}, maze.width(), maze.height()}, style.symmetry);
    for (const CellPos place : cellsOf(site.whole().grown(-1)))
        site.set(place, isOpenFloor(maze, place) ? CellClaim::Free : CellClaim::Drawn);
    freeRock(site);
    // A whole house is not reflected, and half of one is.
    keepHouses(site);
    reflectDrawing(site);
    addHouse(site);
    const std::vector<CellPos> bare = keepHouses(site);
    outlineWalls(site);

    site = withCorridors(site, seed, style);
    dropUnreachable(site, maze);
    addTunnels(site, style.tunnels);
    furnish(site, bare, {});
    return playable(site, maze);
}

} // namespace sw::edit
