// A maze in which the generator is at work, and what it may do to each cell.
#pragma once

#include "edit/paint.h"

#include <array>

namespace sw::edit {

/// From the least freedom to the most.
enum class CellClaim : std::uint8_t {
    Locked,    ///< Outside the area, on the border, or part of a ghost house.
    Drawn,     ///< The user's. A wall is opened only to reach pellets that it shuts in.
    Suggested, ///< The generator's, with a shape that follows from what is drawn.
    Free,
};

inline constexpr std::array<CellPos, 4> kSideSteps{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}};

constexpr CellPos stepped(CellPos from, CellPos step, int times = 1) {
    return {from.column + times * step.column, from.row + times * step.row};
}

class Site {
public:
    /// All is locked at first. The mirrors stand in the middle of `area`.
    Site(const Maze& maze, const CellBox& area, Symmetry symmetry);

    int width() const { return width_; }
    int height() const { return height_; }
    CellBox whole() const { return {{}, width_, height_}; }
    const CellBox& area() const { return area_; }
    Symmetry symmetry() const { return symmetry_; }
    /// Of a cell of the maze, for tables of `size()` entries.
    int indexOf(CellPos p) const { return p.row * width_ + p.column; }
    std::size_t size() const { return cells_.size(); }

    /// All around the maze is locked wall.
    Cell at(CellPos p) const { return contains(p) ? cells_[indexOf(p)] : Cell::Wall; }
    CellClaim claim(CellPos p) const { return contains(p) ? claims_[indexOf(p)] : CellClaim::Locked; }
    bool mayChange(CellPos p) const { return claim(p) >= CellClaim::Suggested; }
    /// To the player.
    bool isOpen(CellPos p) const {
        const Cell cell = at(p);
        return cell != Cell::Wall && cell != Cell::GhostDoor;
    }
    /// The next cell, through a tunnel if need be.
    CellPos next(CellPos from, CellPos step) const {
        return {(from.column + step.column + width_) % width_, (from.row + step.row + height_) % height_};
    }
    /// Whether the square of two by two with that north-west cell is all open.
    bool isWide(CellPos corner) const;
    /// Whether that square has two walls that touch only at their corners.
    bool isPinched(CellPos corner) const;
    /// The place itself, then its reflections.
    std::vector<CellPos> imagesOf(CellPos place) const;

    void set(CellPos p, Cell cell) { cells_[indexOf(p)] = cell; }
    void set(CellPos p, CellClaim claim) { claims_[indexOf(p)] = claim; }

    Maze maze() const { return {width_, height_, cells_}; }

private:
    bool contains(CellPos p) const { return p.column >= 0 && p.column < width_ && p.row >= 0 && p.row < height_; }

    int width_;
    int height_;
    CellBox area_;
    Symmetry symmetry_;
    std::vector<Cell> cells_;
    std::vector<CellClaim> claims_;
};

/// The open cells that the player can reach from the start. Without a start, the largest group of them.
std::vector<CellPos> mainCorridors(const Site& site);

} // namespace sw::edit
