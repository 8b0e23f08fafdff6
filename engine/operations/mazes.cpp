#include "operations/mazes.h"

namespace sw::operations {
namespace {

Result<void> checkInside(const Maze& maze, std::span<const CellPos> places) {
    for (const CellPos place : places)
        if (!maze.contains(place))
            return refused("cell ({}, {}) is outside the maze, whose last cell is ({}, {})", place.column, place.row,
                           maze.width() - 1, maze.height() - 1);
    return {};
}

Result<edit::CellBox> cellBoxOf(const Maze& maze, const CellPair& corners) {
    return checkInside(maze, std::array{corners.from, corners.to}).map([&] {
        return edit::CellBox::spanning(corners.from, corners.to);
    });
}

Result<Maze> laid(const Maze& maze, edit::Patch patch, const Placement& placement) {
    const edit::CellBox box{placement.corner, static_cast<int>(patch.front().size()), static_cast<int>(patch.size())};
    if (placement.flipLeftRight)
        patch = edit::flipped(std::move(patch), true);
    if (placement.flipTopBottom)
        patch = edit::flipped(std::move(patch), false);
    return checkInside(maze, std::array{box.corner, box.last()}).map([&] {
        return edit::lay(maze, patch, box.corner, placement.symmetry);
    });
}

/// `moved` is `before` with the cells of `box` put elsewhere. Their starts get their numbers back.
Maze withNumbersMoved(const Maze& moved, const Maze& before, const edit::CellBox& box, const Placement& placement) {
    const edit::CellBox covered{placement.corner, box.width, box.height};
    std::vector<StartNumber> numbers;
    for (const auto& [place, number] : before.startNumbers()) {
        const int column =
            placement.flipLeftRight ? box.last().column - place.column : place.column - box.corner.column;
        const int row = placement.flipTopBottom ? box.last().row - place.row : place.row - box.corner.row;
        if (box.contains(place))
            numbers.push_back({{covered.corner.column + column, covered.corner.row + row}, number});
        else if (!covered.contains(place) && moved.at(place) == before.at(place))
            numbers.push_back({place, number});
    }
    return moved.withStartNumbers(numbers);
}

/// `make` is given the width and the height.
template <class Make>
Result<Maze> inPlaceOf(const Level& level, const MazeSize& size, const Make& make) {
    const SectorLevel* sectors = level.sectorLevel();
    if (sectors && !(sectors->lines().empty() && sectors->things().empty()))
        return refused("a maze would replace all of this sector level; start from an empty level");
    const Maze old = sectors ? Maze::walled().withRules(MazeRules::fullArcade()) : *level.maze();
    return make(size.width.value_or(old.width()), size.height.value_or(old.height())).withRules(old.rules());
}

} // namespace

Result<Maze> PaintCells::operator()(const Maze& maze) const {
    return checkInside(maze, places).map([&] { return edit::paint(maze, places, brush.cell, brush.symmetry); });
}

Result<Maze> PaintLine::operator()(const Maze& maze) const {
    return PaintCells{edit::cellsBetween(ends.from, ends.to), brush}(maze);
}

Result<Maze> PaintBox::operator()(const Maze& maze) const {
    return cellBoxOf(maze, corners).and_then([&](const edit::CellBox& box) {
        return PaintCells{edit::cellsOf(box, filled), brush}(maze);
    });
}

Result<Maze> FloodCells::operator()(const Maze& maze) const {
    return checkInside(maze, {&at, 1}).map([&] { return edit::flood(maze, at, brush.cell, brush.symmetry); });
}

Result<Maze> CarveCells::operator()(const Maze& maze) const {
    return checkInside(maze, corners).map([&] { return edit::carve(maze, corners, symmetry); });
}

Result<Maze> GhostHouse::operator()(const Maze& maze) const {
    return cellBoxOf(maze, corners).and_then([&](const edit::CellBox& box) -> Result<Maze> {
        if (box.width < edit::kLeastHouseWidth || box.height < edit::kLeastHouseHeight)
            return refused("a ghost house is at least {} by {} cells, not {} by {}", edit::kLeastHouseWidth,
                           edit::kLeastHouseHeight, box.width, box.height);
        return edit::lay(maze, edit::ghostHouse(box.width, box.height, box.height / 2), box.corner);
    });
}

Result<Maze> MoveCells::operator()(const Maze& maze) const {
    return cellBoxOf(maze, corners).and_then([&](const edit::CellBox& box) {
        const Maze ground = copy ? maze : edit::paint(maze, edit::cellsOf(box), Cell::Empty, placement.symmetry);
        return laid(ground, edit::lift(maze, box), placement).map([&](const Maze& moved) {
            return copy ? moved : withNumbersMoved(moved, maze, box, placement);
        });
    });
}

Result<Maze> PasteCells::operator()(const Maze& maze) const {
    return laid(maze, patch, placement);
}

Result<Maze> FillPellets::operator()(const Maze& maze) const {
    return edit::fillWithPellets(maze);
}

Result<Maze> Resize::operator()(const Maze& maze) const {
    return edit::resized(maze, size.width.value_or(maze.width()), size.height.value_or(maze.height()));
}

Result<Maze> NewMaze::operator()(const Level& level) const {
    return inPlaceOf(level, size, Maze::walled);
}

Result<Maze> Generate::operator()(const Level& level) const {
    return inPlaceOf(level, size, [&](int width, int height) {
        return edit::generateMaze(width, height, recipe.seed, recipe.style);
    });
}

Result<Maze> FillMaze::operator()(const Maze& maze) const {
    return cellBoxOf(maze, corners).and_then([&](const edit::CellBox& box) {
        return edit::fillArea(maze, box, recipe.seed, recipe.style);
    });
}

Result<Maze> FinishMaze::operator()(const Maze& maze) const {
    return edit::finishMaze(maze, recipe.seed, recipe.style);
}

Result<SectorLevel> ToSectors::operator()(const Maze& maze) const {
    return toSectors(maze);
}

} // namespace sw::operations
