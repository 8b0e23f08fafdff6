// Any grid of maze cells, and the steps that can be taken on it.
#pragma once

#include "common/cell.h"

#include <array>
#include <concepts>
#include <optional>

namespace sw::pacman {

/// Anticlockwise, so that 90 times the value is the angle on the map.
enum class Direction : std::uint8_t { East, North, West, South };

/// The order in which equally good ways are preferred.
inline constexpr std::array kDirections{Direction::North, Direction::West, Direction::South, Direction::East};

constexpr Direction opposite(Direction way) {
    return static_cast<Direction>(static_cast<unsigned>(way) ^ 2U);
}

constexpr Direction leftOf(Direction way) {
    return static_cast<Direction>((static_cast<unsigned>(way) + 1) % 4);
}

/// As the crow flies.
constexpr int squaredDistance(CellPos a, CellPos b) {
    return (a.column - b.column) * (a.column - b.column) + (a.row - b.row) * (a.row - b.row);
}

/// Takes no notice of walls or borders.
constexpr CellPos ahead(CellPos from, Direction way, int cells = 1) {
    switch (way) {
    case Direction::East: return {from.column + cells, from.row};
    case Direction::North: return {from.column, from.row - cells};
    case Direction::West: return {from.column - cells, from.row};
    default: return {from.column, from.row + cells};
    }
}

enum class Mover : std::uint8_t { Player, Ghost };

constexpr bool admits(Cell cell, Mover mover) {
    return cell != Cell::Wall && (cell != Cell::GhostDoor || mover == Mover::Ghost);
}

constexpr bool isPellet(Cell cell) {
    return cell == Cell::Pellet || cell == Cell::PowerPellet;
}

/// Refers to a `Maze`, a maze in a pack or any other source of at most 255x255 cells, which must outlive it.
class MazeGrid {
public:
    template <CellSource Cells>
    MazeGrid(const Cells& cells) // NOLINT(google-explicit-constructor): a view, like std::span.
        : cells_(&cells),
          at_([](const void* source, CellPos p) { return static_cast<const Cells*>(source)->at(p.column, p.row); }),
          width_(cells.width()), height_(cells.height()) {}

    int width() const { return width_; }
    int height() const { return height_; }
    /// `cell` is inside the grid.
    Cell at(CellPos cell) const { return at_(cells_, cell); }

    /// Off one border is in at the opposite one, which is all that there is to a tunnel.
    CellPos next(CellPos from, Direction way) const {
        const auto wrapped = [](int value, int size) { return value < 0 ? size - 1 : value % size; };
        const CellPos to = ahead(from, way);
        return {wrapped(to.column, width_), wrapped(to.row, height_)};
    }

    bool isOpen(CellPos from, Direction way, Mover mover) const { return admits(at(next(from, way)), mover); }

    /// Calls `visit(CellPos, Cell)` in reading order.
    void forEach(auto visit) const {
        for (int row = 0; row < height_; ++row)
            for (int column = 0; column < width_; ++column)
                visit(CellPos{column, row}, at({column, row}));
    }

private:
    const void* cells_;
    Cell (*at_)(const void*, CellPos);
    int width_;
    int height_;
};

} // namespace sw::pacman
