#include "level/maze_sectors.h"

#include "level/actions.h"

#include <deque>
#include <optional>
#include <set>

namespace sw {
namespace {

struct Step {
    int east = 0;
    int south = 0;
    std::int16_t angle = 0;

    bool operator==(const Step&) const = default;
};

/// One side of a cell.
struct CellSide {
    CellPos cell;
    Step out;

    bool operator==(const CellSide&) const = default;
};

constexpr std::array<Step, 4> kSteps{{{1, 0, 0}, {0, -1, 90}, {-1, 0, 180}, {0, 1, 270}}};

CellPos operator+(CellPos cell, Step step) {
    return {cell.column + step.east, cell.row + step.south};
}

Point halfCell(Step step) {
    return Point::units(step.east * kCellSize / 2, -step.south * kCellSize / 2);
}

/// The way with the longest view.
std::int16_t openAngle(const Maze& maze, CellPos from) {
    return std::ranges::max(kSteps, {},
                            [&](Step step) {
                                int cells = 0;
                                for (CellPos cell = from; maze.at(cell) != Cell::Wall; cell = cell + step)
                                    ++cells;
                                return cells;
                            })
        .angle;
}

void addThing(Records& records, const Maze& maze, CellPos cell) {
    const Point at = cellCentre(maze, cell);
    switch (maze.at(cell)) {
    case Cell::Player: records.things.add({at, openAngle(maze, cell), doom::kPlayerStart}); break;
    case Cell::Ghost: records.things.add({at, openAngle(maze, cell), doom::kSpectre}); break;
    case Cell::Pellet: records.things.add({at, 0, doom::kHealthBonus}); break;
    case Cell::PowerPellet: records.things.add({at, 0, doom::kSoulSphere}); break;
    default: break;
    }
}

/// Of the walls that one meets head on, and so sees from afar, the one that takes the longest walk from the start. The
/// walk takes no tunnel, since those are walled up, and stays out of the ghosts' house.
std::optional<CellSide> exitOf(const Maze& maze) {
    std::vector<CellPos> starts;
    for (const Cell kind : {Cell::Player, Cell::Pellet, Cell::Empty})
        if (starts.empty())
            starts = maze.find(kind);
    if (starts.empty())
        return std::nullopt;
    std::optional<CellSide> headOn;
    std::optional<CellSide> aside;
    std::set<CellPos> reached{starts.back()};
    for (std::deque<CellSide> walks{{starts.back(), kSteps.front()}}; !walks.empty(); walks.pop_front()) {
        const CellSide ahead = walks.front();
        for (const Step step : kSteps) {
            const Cell next = maze.at(ahead.cell + step);
            if (next == Cell::Wall && step == ahead.out)
                headOn = ahead;
            else if (next == Cell::Wall)
                aside = {ahead.cell, step};
            else if (next != Cell::GhostDoor && reached.insert(ahead.cell + step).second)
                walks.push_back({ahead.cell + step, step});
        }
    }
    return headOn ? headOn : aside;
}

void makeExit(Records& records, LineId id) {
    Linedef& line = records.lines.modify(id);
    givePreset(SectorLevel(), line, profile::PresetKind::SwitchExit);
    line.flags |= doom::kLowerUnpegged; // A switch's picture is made to stand on the floor.
    records.sides.modify(line.front).middle = Material::builtIn("switch");
}

/// A lit box under the ceiling, before the wall on the `out` side of the cell that has this centre.
void hangSign(Records& records, SectorId room, Point centre, Step out) {
    // In map units, and as Doom's picture is: the word is on its left half, and the box's ends are on its right.
    constexpr int kWidth = 32;
    constexpr int kHeight = 16;
    constexpr int kFront = 16;
    constexpr int kBack = 24;
    Sector box = records.sectors[room];
    box.ceiling -= kHeight;
    const SectorId sign = records.sectors.add(box);
    const auto corner = [&](int ahead, int right) {
        return records.vertices.add(
            {centre + Point::units(ahead * out.east - right * out.south, -ahead * out.south - right * out.east)});
    };
    const std::array corners{corner(kFront, -kWidth / 2), corner(kFront, kWidth / 2), corner(kBack, kWidth / 2),
                             corner(kBack, -kWidth / 2)};
    for (std::size_t at = 0; at < corners.size(); ++at) {
        const bool isEnd = at % 2 == 1;
        const SideId outside = records.sides.add(
            {.sector = room, .upper = Material::exitSign(), .offsetX = isEnd ? std::int16_t{kWidth} : std::int16_t{0}});
        records.lines.add({corners[at], corners[(at + 1) % corners.size()], outside,
                           records.sides.add({.sector = sign}), doom::kTwoSided});
    }
}

SectorLevel levelOf(const Maze& maze, const std::optional<CellSide>& exit) {
    Records records;
    const SectorId sector = records.sectors.add(
        {0, kMazeCeiling, Material::custom(kMazeFloorColour), Material::custom(kMazeCeilingColour), kMazeLight});

    std::vector<VertexId> corners(static_cast<std::size_t>((maze.width() + 1) * (maze.height() + 1)));
    const auto vertexAt = [&](Point p) {
        VertexId& id = corners[(toWholeUnits(p.y) * (maze.width() + 1) + toWholeUnits(p.x)) / kCellSize];
        if (!id)
            id = records.vertices.add({p});
        return id;
    };
    // Adds the wall on the `out` side of `cell`, if a straight run of wall starts there.
    const auto addWall = [&](CellPos cell, Step out) {
        const Step along{-out.south, out.east};
        const Step back{out.south, -out.east};
        const auto walled = [&](CellPos p) { return maze.at(p) != Cell::Wall && maze.at(p + out) == Cell::Wall; };
        const auto isExit = [&](CellPos p) { return exit == CellSide{p, out}; };
        const auto areOneRun = [&](CellPos p, CellPos next) {
            return walled(p) && walled(next) && !isExit(p) && !isExit(next);
        };
        if (!walled(cell) || areOneRun(cell + back, cell))
            return;
        const VertexId from = vertexAt(cellCentre(maze, cell) + halfCell(out) + halfCell(back));
        while (areOneRun(cell, cell + along))
            cell = cell + along;
        const VertexId to = vertexAt(cellCentre(maze, cell) + halfCell(out) + halfCell(along));
        const SideId side = records.sides.add({.sector = sector, .middle = Material::custom(kMazeWallColour)});
        const LineId line = records.lines.add({from, to, side, {}, doom::kBlocking});
        if (isExit(cell))
            makeExit(records, line);
    };

    for (int row = 0; row < maze.height(); ++row) {
        for (int column = 0; column < maze.width(); ++column) {
            addThing(records, maze, {column, row});
            for (const Step out : kSteps)
                addWall({column, row}, out);
        }
    }
    if (exit)
        hangSign(records, sector, cellCentre(maze, exit->cell), exit->out);
    return records.lines.empty() ? SectorLevel() : SectorLevel(std::move(records));
}

} // namespace

Point cellCentre(const Maze& maze, CellPos cell) {
    return Point::units(cell.column * kCellSize + kCellSize / 2,
                        (maze.height() - cell.row) * kCellSize - kCellSize / 2);
}

CellPos cellAt(const Maze& maze, Point p) {
    const auto index = [](Coord value) { return static_cast<int>(std::floor(toUnits(value) / kCellSize)); };
    return {index(p.x), maze.height() - 1 - index(p.y)};
}

SectorLevel wallsOf(const Maze& maze) {
    return levelOf(maze, std::nullopt);
}

SectorLevel toSectors(const Maze& maze) {
    return levelOf(maze, exitOf(maze));
}

} // namespace sw
