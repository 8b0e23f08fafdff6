#include "check/checks.h"
#include "pacman/playability.h"

namespace sw::check {
namespace {

using pacman::Direction;
using pacman::MazeGrid;
using pacman::Mover;
using Cells = std::vector<CellPos>;

/// Of one kind. The last takes in all that are left.
constexpr int kMostProblems = 10;

/// A wave with scratch of its own.
struct Flood {
    explicit Flood(const Maze& maze)
        : scratch(pacman::LeeWave::scratchSize(maze.width(), maze.height())),
          wave(maze.width(), maze.height(), scratch) {}

    std::vector<std::uint16_t> scratch;
    pacman::LeeWave wave;
};

Cells cellsWhere(const Maze& maze, auto wanted) {
    Cells cells;
    MazeGrid(maze).forEach([&](CellPos place, Cell cell) {
        if (wanted(place, cell))
            cells.push_back(place);
    });
    return cells;
}

/// Puts together the cells between which there is a way through `ground`.
std::vector<Cells> grouped(Cells cells, const Maze& ground) {
    std::vector<Cells> groups;
    Flood flood(ground);
    while (!cells.empty() && std::ssize(groups) < kMostProblems - 1) {
        flood.wave.flood(ground, cells.front(), Mover::Player);
        const auto joined = [&](CellPos cell) { return flood.wave.reached(cell); };
        std::ranges::copy_if(cells, std::back_inserter(groups.emplace_back()), joined);
        std::erase_if(cells, joined);
    }
    if (!cells.empty())
        groups.push_back(std::move(cells));
    return groups;
}

/// Puts together the cells that touch.
std::vector<Cells> neighbours(const Maze& maze, const Cells& cells) {
    const std::vector<Cell> solid(static_cast<std::size_t>(maze.width()) * maze.height(), Cell::Wall);
    return grouped(cells, Maze(maze.width(), maze.height(), solid).with(cells, Cell::Empty));
}

Box areaOf(const Maze& maze, const Cells& cells) {
    Box area;
    for (const CellPos cell : cells)
        area.include(Box::around(cellCentre(maze, cell)));
    return area;
}

/// `joint` leads from the first cell, which a message names, to the number of the rest.
std::string others(const Cells& cells, std::string_view joint) {
    return cells.size() > 1 ? fmt::format(", {} {} more", joint, cells.size() - 1) : "";
}

Fix painting(std::string label, const Maze& checked, const Cells& cells, Cell cell) {
    const auto apply = [checked, cells, cell](const Maze& maze) -> Result<Maze> {
        if (maze != checked)
            return refused("the maze has changed since it was checked");
        Maze fixed = maze.with(cells, cell);
        Flood flood(maze);
        const pacman::Playability before = pacman::assess(maze, flood.wave);
        const pacman::Playability after = pacman::assess(fixed, flood.wave);
        if (after.unreachable > before.unreachable || (after.pellets == 0 && before.pellets > 0))
            return refused("it would cut off pellets or leave none; mend this by hand");
        return fixed;
    };
    return {.label = std::move(label), .applyToMaze = apply};
}

void checkCounts(const Maze& maze, const pacman::Playability& found, Problems& problems) {
    if (found.starts == 0)
        problems.push_back({Severity::Error, "no-start", "there is no player start; paint one"});
    if (found.starts > 1)
        problems.push_back({Severity::Error, "several-starts",
                            fmt::format("there are {} player starts, the second at {}; keep one", found.starts,
                                        describe(found.secondStart)),
                            areaOf(maze, {found.secondStart})});
    if (found.pellets == 0)
        problems.push_back({Severity::Error, "no-pellet", "there is no pellet, so the game cannot be won; paint some"});
    if (const Cells starts = maze.find(Cell::Ghost); starts.size() > kMaxGhosts)
        problems.push_back(
            {Severity::Warning, "too-many-ghosts",
             fmt::format("there are {} ghost starts, but at most {} ghosts play; erase the one at {} and "
                         "those after it, or paint walls if walls were meant",
                         starts.size(), kMaxGhosts, describe(starts[kMaxGhosts])),
             areaOf(maze, {starts[kMaxGhosts]})});
}

void checkPellets(const Maze& maze, const pacman::LeeWave& player, Problems& problems) {
    const auto cutOff = [&](CellPos place, Cell cell) { return pacman::isPellet(cell) && !player.reached(place); };
    for (const Cells& group : grouped(cellsWhere(maze, cutOff), maze))
        problems.push_back({Severity::Error,
                            "unreachable-pellet",
                            fmt::format("the pellet at {} cannot be reached{}; open a way or erase it",
                                        describe(group.front()), others(group, "nor can")),
                            areaOf(maze, group),
                            {},
                            painting("Erase Unreachable Pellets", maze, group, Cell::Empty)});
}

void checkGhosts(const Maze& maze, const pacman::LeeWave& ghosts, Problems& problems) {
    const auto shutIn = [&](CellPos place, Cell cell) { return cell == Cell::Ghost && !ghosts.reached(place); };
    for (const Cells& group : grouped(cellsWhere(maze, shutIn), maze))
        problems.push_back({Severity::Warning, "ghost-shut-in",
                            fmt::format("the ghost at {} is shut in{}; paint a ghost door or open a way",
                                        describe(group.front()), others(group, "with")),
                            areaOf(maze, group)});
}

bool lacksPartner(const Maze& maze, CellPos place) {
    return maze.at(place) != Cell::Wall && std::ranges::any_of(pacman::kDirections, [&](Direction way) {
               return !maze.contains(pacman::ahead(place, way)) && !MazeGrid(maze).isOpen(place, way, Mover::Ghost);
           });
}

void checkOpenings(const Maze& maze, Problems& problems) {
    const Cells openings = cellsWhere(maze, [&](CellPos place, Cell /*cell*/) { return lacksPartner(maze, place); });
    const auto isStart = [&](CellPos place) { return maze.at(place) == Cell::Player || maze.at(place) == Cell::Ghost; };
    for (const Cells& group : neighbours(maze, openings)) {
        problems.push_back({Severity::Warning, "lone-opening",
                            fmt::format("the opening at {} has no partner on the opposite border{}; open one for a "
                                        "tunnel, or wall it up",
                                        describe(group.front()), others(group, "nor have")),
                            areaOf(maze, group)});
        if (std::ranges::none_of(group, isStart))
            problems.back().fix = painting("Wall Up Opening", maze, group, Cell::Wall);
    }
}

void checkDeadEnds(const Maze& maze, const pacman::LeeWave& player, Problems& problems) {
    const MazeGrid grid(maze);
    const auto isDeadEnd = [&](CellPos place, Cell cell) {
        if (!player.reached(place) || cell == Cell::Ghost)
            return false;
        int ways = 0;
        bool atHouse = false;
        for (const Direction way : pacman::kDirections) {
            const Cell next = grid.at(grid.next(place, way));
            ways += pacman::admits(next, Mover::Player) ? 1 : 0;
            atHouse |= next == Cell::Ghost || next == Cell::GhostDoor;
        }
        return ways == 1 && !atHouse && !lacksPartner(maze, place);
    };
    for (const Cells& group : neighbours(maze, cellsWhere(maze, isDeadEnd)))
        problems.push_back({Severity::Warning, "dead-end",
                            fmt::format("there is a dead end at {}{}, where a ghost can trap the player; open a way",
                                        describe(group.front()), others(group, "and")),
                            areaOf(maze, group)});
}

} // namespace

void checkMaze(const Maze& maze, Problems& problems) {
    Flood flood(maze);
    const pacman::Playability found = pacman::assess(maze, flood.wave);
    checkCounts(maze, found, problems);
    if (found.unreachable > 0)
        checkPellets(maze, flood.wave, problems);
    checkOpenings(maze, problems);
    if (found.starts == 0)
        return;
    checkDeadEnds(maze, flood.wave, problems);
    flood.wave.flood(maze, found.start, Mover::Ghost);
    checkGhosts(maze, flood.wave, problems);
}

} // namespace sw::check
