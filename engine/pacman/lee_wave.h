// The Lee wave: the number of steps from some cells of a maze to all the others, tunnels included.
#pragma once

#include "common/maze_scratch.h"
#include "pacman/maze_grid.h"

#include <span>

namespace sw::pacman {

/// Holds no grid: give every call the same one, from `clear` on.
class LeeWave {
public:
    static constexpr int kUnreached = 0xFFFF;

    static constexpr std::size_t scratchSize(int width, int height) { return waveScratchSize(width, height); }

    /// A wave that has reached nothing. `scratch` holds `scratchSize` entries, and must outlive it.
    LeeWave(int width, int height, std::span<std::uint16_t> scratch);

    /// The whole wave from one cell, in place of the last.
    void flood(const MazeGrid& grid, CellPos source, Mover mover);

    /// The same in parts, for several sources or an early stop: `clear`, `addSource`, then `spread`.
    void clear();
    void addSource(CellPos source);
    /// Goes on from where it stopped, until it has reached `goal` or can reach no more.
    void spread(const MazeGrid& grid, Mover mover, std::optional<CellPos> goal = {});
    /// The same, and several times as fast, for a caller that can tell `isOpen(index)` by a cell's place in reading
    /// order.
    void spreadWhere(auto isOpen, std::optional<CellPos> goal);
    /// The same, for as long as `goesOn()`, which is asked before each cell. False once it can reach no more.
    bool spreadWhile(auto isOpen, auto goesOn);

    /// Steps from the nearest source, or `kUnreached`. `cell` is inside the grid.
    int distance(CellPos cell) const { return distances_[indexOf(cell)]; }
    bool reached(CellPos cell) const { return distance(cell) != kUnreached; }
    /// The greatest distance so far.
    int farthest() const;
    /// The first step of a shortest path to a source. There is none at a source or at a cell not reached.
    std::optional<Direction> wayBack(const MazeGrid& grid, CellPos from) const;

private:
    std::size_t indexOf(CellPos cell) const { return static_cast<std::size_t>(cell.row) * width_ + cell.column; }
    void reach(CellPos cell, int distance);

    int width_;
    std::span<std::uint16_t> distances_;
    std::span<std::uint16_t> queue_; ///< Each cell reached, in order: its row in the high byte, its column in the low.
    std::size_t head_ = 0;
    std::size_t tail_ = 0;
};

void LeeWave::spreadWhere(auto isOpen, std::optional<CellPos> goal) {
    const std::uint16_t* const watched = goal ? distances_.data() + indexOf(*goal) : nullptr;
    spreadWhile(isOpen, [watched] { return !watched || *watched == kUnreached; });
}

bool LeeWave::spreadWhile(auto isOpen, auto goesOn) {
    std::uint16_t* const distances = distances_.data();
    const int width = width_;
    const int lastRow = static_cast<int>(distances_.size()) / width - 1;
    const std::uint16_t* head = queue_.data() + head_;
    std::uint16_t* tail = queue_.data() + tail_;
    while (head < tail && goesOn()) {
        const int entry = *head++;
        const int row = entry / 256;
        const int column = entry % 256;
        const int index = row * width + column;
        const auto further = static_cast<std::uint16_t>(distances[index] + 1);
        const auto step = [&](int rows, int columns) {
            if (const int to = index + rows * width + columns; distances[to] == kUnreached && isOpen(to)) {
                distances[to] = further;
                *tail++ = static_cast<std::uint16_t>(entry + rows * 256 + columns);
            }
        };
        // In the order of `kDirections`.
        step(row == 0 ? lastRow : -1, 0);
        step(0, column == 0 ? width - 1 : -1);
        step(row == lastRow ? -lastRow : 1, 0);
        step(0, column == width - 1 ? -column : 1);
    }
    head_ = static_cast<std::size_t>(head - queue_.data());
    tail_ = static_cast<std::size_t>(tail - queue_.data());
    return head < tail;
}

} // namespace sw::pacman
