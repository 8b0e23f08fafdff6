// A Pacman maze as an immutable grid of meanings.
#pragma once

#include "common/cell.h"
#include "common/maze_rules.h"

#include <memory>
#include <span>
#include <vector>

namespace sw {

/// The digit that a layout gives a start, such as the agents 1 to 4 of Berkeley's capture layouts.
struct StartNumber {
    CellPos place;
    int number = 1; ///< From 1 to 9.

    friend bool operator==(const StartNumber&, const StartNumber&) = default;
};

/// Cheap to copy: mazes share the rows in which they agree.
class Maze {
public:
    static constexpr int kMinSize = 5;
    static constexpr int kMaxSize = 255;
    static constexpr int kDefaultWidth = 19;
    static constexpr int kDefaultHeight = 21;

    /// `cells` holds the rows one after another. Both sizes are within the limits.
    Maze(int width, int height, std::span<const Cell> cells);
    /// Empty inside a wall.
    static Maze walled(int width = kDefaultWidth, int height = kDefaultHeight);

    int width() const { return static_cast<int>(rows_.front()->size()); }
    int height() const { return static_cast<int>(rows_.size()); }
    bool contains(CellPos p) const { return p.column >= 0 && p.column < width() && p.row >= 0 && p.row < height(); }
    /// All around the maze is wall.
    Cell at(int column, int row) const { return contains({column, row}) ? (*rows_[row])[column] : Cell::Wall; }
    Cell at(CellPos p) const { return at(p.column, p.row); }
    /// In reading order.
    std::vector<CellPos> find(Cell kind) const;

    const MazeRules& rules() const { return rules_; }
    /// In reading order. They are kept to be written back, and make no difference to the game.
    std::span<const StartNumber> startNumbers() const { return startNumbers_; }

    /// `rules` are valid.
    Maze withRules(const MazeRules& rules) const;
    /// Keeps those of `numbers` that are on a start, or on an empty cell for an agent that does not play.
    Maze withStartNumbers(std::vector<StartNumber> numbers) const;
    /// Keeps the rules. A start that is painted over loses its number. Places outside the maze are ignored.
    Maze with(std::span<const CellPos> places, Cell cell) const;

    bool operator==(const Maze& other) const;

private:
    std::vector<std::shared_ptr<std::vector<Cell>>> rows_;
    MazeRules rules_;
    std::vector<StartNumber> startNumbers_;
};

} // namespace sw
