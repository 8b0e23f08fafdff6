#include "edit/paint.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace sw::edit {
namespace {

Maze paintReflections(const Maze& maze, std::span<const CellPos> places, Cell cell, Symmetry symmetry) {
    if (cell == Cell::Player || (!symmetry.leftRight && !symmetry.topBottom))
        return maze;
    std::vector<CellPos> images;
    for (const CellPos place : places)
        for (const CellPos image : reflections(maze, place, symmetry))
            if (maze.at(image) != Cell::Player)
                images.push_back(image);
    return maze.with(images, cell);
}

} // namespace

CellBox CellBox::spanning(CellPos a, CellPos b) {
    return {{std::min(a.column, b.column), std::min(a.row, b.row)},
            std::abs(a.column - b.column) + 1,
            std::abs(a.row - b.row) + 1};
}

std::vector<CellPos> cellsBetween(CellPos from, CellPos to) {
    std::vector<CellPos> cells;
    forEachCellBetween(from, to, [&](CellPos place) { cells.push_back(place); });
    return cells;
}

std::vector<CellPos> cellsOf(const CellBox& box, bool filled) {
    const CellBox inside = box.grown(-1);
    std::vector<CellPos> cells;
    for (int row = box.corner.row; row <= box.last().row; ++row)
        for (int column = box.corner.column; column <= box.last().column; ++column)
            if (filled || !inside.contains({column, row}))
                cells.push_back({column, row});
    return cells;
}

std::vector<CellPos> reflections(const Maze& maze, CellPos place, Symmetry symmetry) {
    std::vector<CellPos> images;
    forEachReflection(place, maze.width(), maze.height(), symmetry, [&](CellPos image) { images.push_back(image); });
    return images;
}

Maze paint(const Maze& maze, std::span<const CellPos> places, Cell cell, Symmetry symmetry) {
    if (cell != Cell::Player)
        return paintReflections(maze, places, cell, symmetry).with(places, cell);
    const auto last = std::find_if(places.rbegin(), places.rend(), [&](CellPos place) { return maze.contains(place); });
    if (last == places.rend())
        return maze;
    // The start takes its number along.
    std::vector<StartNumber> numbers;
    for (const StartNumber start : maze.startNumbers()) {
        if (maze.at(start.place) == Cell::Player)
            numbers.push_back({*last, start.number});
        else if (start.place != *last)
            numbers.push_back(start);
    }
    return maze.with(maze.find(Cell::Player), Cell::Empty).with({&*last, 1}, cell).withStartNumbers(numbers);
}

std::vector<CellPos> spread(const Maze& maze, std::span<const CellPos> seeds, bool throughTunnels,
                            const std::function<bool(CellPos)>& open) {
    const int width = maze.width();
    const int height = maze.height();
    std::vector<bool> seen(static_cast<std::size_t>(width * height));
    std::vector<CellPos> found;
    const auto visit = [&](CellPos p) {
        if (throughTunnels)
            p = {(p.column + width) % width, (p.row + height) % height};
        if (!maze.contains(p) || seen[p.row * width + p.column] || !open(p))
            return;
        seen[p.row * width + p.column] = true;
        found.push_back(p);
    };
    std::ranges::for_each(seeds, visit);
    for (std::size_t next = 0; next < found.size();) {
        const auto [column, row] = found[next++];
        for (const CellPos p : {CellPos{column + 1, row}, {column - 1, row}, {column, row + 1}, {column, row - 1}})
            visit(p);
    }
    return found;
}

Maze flood(const Maze& maze, CellPos seed, Cell cell, Symmetry symmetry) {
    if (cell == Cell::Player)
        return paint(maze, {&seed, 1}, cell);
    const auto alike = [&](CellPos place) { return maze.at(place) == maze.at(seed); };
    return maze.with(spread(maze, reflections(maze, seed, symmetry), false, alike), cell);
}

bool isOpenFloor(const Maze& maze, CellPos place) {
    const auto empty = [&](int across, int down) {
        return maze.at(place.column + across, place.row + down) == Cell::Empty;
    };
    for (const int across : {-1, 1})
        for (const int down : {-1, 1})
            if (empty(0, 0) && empty(across, 0) && empty(0, down) && empty(across, down))
                return true;
    return false;
}

Maze carve(const Maze& maze, std::span<const CellPos> corners, Symmetry symmetry) {
    std::vector<CellPos> corridor;
    const auto add = [&](CellPos place) {
        if (maze.at(place) == Cell::Wall || maze.at(place) == Cell::Empty)
            corridor.push_back(place);
    };
    for (std::size_t index = 0; index < corners.size(); ++index)
        for (const CellPos place : cellsBetween(corners[index == 0 ? 0 : index - 1], corners[index]))
            forEachReflection(place, maze.width(), maze.height(), symmetry, add);
    const std::vector<CellPos> floor =
        spread(maze, corridor, false, [&](CellPos place) { return isOpenFloor(maze, place); });
    return maze.with(floor, Cell::Wall).with(corridor, Cell::Pellet);
}

Patch ghostHouse(int width, int height, int ghostRow) {
    Patch house(height, std::vector(width, Cell::Wall));
    for (const CellPos place : cellsOf(CellBox{{}, width, height}.grown(-1)))
        house[place.row][place.column] = Cell::Empty;
    const auto putPair = [&](int column, int row, Cell cell) {
        house[row][column] = house[row][width - 1 - column] = cell;
    };
    const int middle = width / 2;
    putPair(middle, 0, Cell::GhostDoor);
    for (int column = std::max(middle - 2, 1); column < middle; ++column)
        putPair(column, ghostRow, Cell::Ghost);
    return house;
}

Result<Maze> fillWithPellets(const Maze& maze) {
    const std::vector<CellPos> starts = maze.find(Cell::Player);
    if (starts.empty())
        return refused("there is no player start to reach the corridors from; paint one first");
    std::vector<CellPos> corridors = spread(maze, starts, true, [&](CellPos place) {
        return maze.at(place) != Cell::Wall && maze.at(place) != Cell::GhostDoor;
    });
    std::erase_if(corridors, [&](CellPos place) {
        return maze.at(place) != Cell::Empty || std::ranges::count(maze.startNumbers(), place, &StartNumber::place) > 0;
    });
    return maze.with(corridors, Cell::Pellet);
}

Patch lift(const Maze& maze, const CellBox& box) {
    Patch patch(box.height);
    for (const CellPos place : cellsOf(box))
        patch[place.row - box.corner.row].push_back(maze.at(place));
    return patch;
}

Patch flipped(Patch patch, bool leftRight) {
    if (leftRight)
        std::ranges::for_each(patch, std::ranges::reverse);
    else
        std::ranges::reverse(patch);
    return patch;
}

Maze lay(const Maze& maze, const Patch& patch, CellPos corner, Symmetry symmetry) {
    std::array<std::vector<CellPos>, kCellKinds> places;
    for (int row = 0; row < std::ssize(patch); ++row)
        for (int column = 0; column < std::ssize(patch[row]); ++column)
            places[static_cast<std::size_t>(patch[row][column])].push_back({corner.column + column, corner.row + row});
    // A patch that lies across a mirror covers its own reflection.
    Maze result = maze;
    for (int kind = 0; kind < kCellKinds; ++kind)
        result = paintReflections(result, places[kind], static_cast<Cell>(kind), symmetry);
    for (int kind = 0; kind < kCellKinds; ++kind)
        result = paint(result, places[kind], static_cast<Cell>(kind));
    return result;
}

Result<Maze> resized(const Maze& maze, int width, int height) {
    if (std::min(width, height) < Maze::kMinSize || std::max(width, height) > Maze::kMaxSize)
        return refused("a maze is {} to {} cells each way, not {} by {}", Maze::kMinSize, Maze::kMaxSize, width,
                       height);
    const auto source = [](int index, int size, int oldSize) {
        return index == size - 1 ? oldSize - 1 : index < oldSize - 1 ? index : -1;
    };
    const CellBox inside{{1, 1}, width - 2, height - 2};
    std::vector<Cell> cells;
    for (const CellPos place : cellsOf({{}, width, height})) {
        const CellPos old{source(place.column, width, maze.width()), source(place.row, height, maze.height())};
        cells.push_back(!maze.contains(old) && inside.contains(place) ? Cell::Empty : maze.at(old));
    }
    // The last column and row move with their border. -1 for those that go.
    const auto target = [](int index, int oldSize, int size) {
        if (index == oldSize - 1)
            return size - 1;
        return index < size - 1 ? index : -1;
    };
    std::vector<StartNumber> numbers;
    for (const auto& [place, number] : maze.startNumbers())
        numbers.push_back(
            {{target(place.column, maze.width(), width), target(place.row, maze.height(), height)}, number});
    return Maze(width, height, cells).withRules(maze.rules()).withStartNumbers(numbers);
}

} // namespace sw::edit
