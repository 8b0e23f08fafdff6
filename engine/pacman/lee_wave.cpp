#include "pacman/lee_wave.h"

#include <algorithm>

namespace sw::pacman {
namespace {

CellPos unpacked(std::uint16_t entry) {
    return {entry % 256, entry / 256};
}

} // namespace

LeeWave::LeeWave(int width, int height, std::span<std::uint16_t> scratch)
    : width_(width), distances_(scratch.first(scratchSize(width, height) / 2)),
      queue_(scratch.subspan(distances_.size(), distances_.size())) {
    std::ranges::fill(distances_, kUnreached);
}

void LeeWave::flood(const MazeGrid& grid, CellPos source, Mover mover) {
    clear();
    addSource(source);
    spread(grid, mover);
}

void LeeWave::clear() {
    for (const std::uint16_t entry : queue_.first(tail_))
        distances_[indexOf(unpacked(entry))] = kUnreached;
    head_ = 0;
    tail_ = 0;
}

void LeeWave::addSource(CellPos source) {
    if (!reached(source))
        reach(source, 0);
}

void LeeWave::spread(const MazeGrid& grid, Mover mover, std::optional<CellPos> goal) {
    spreadWhere([&](int index) { return admits(grid.at({index % width_, index / width_}), mover); }, goal);
}

int LeeWave::farthest() const {
    return tail_ == 0 ? 0 : distance(unpacked(queue_[tail_ - 1]));
}

std::optional<Direction> LeeWave::wayBack(const MazeGrid& grid, CellPos from) const {
    for (const Direction way : kDirections)
        if (distance(grid.next(from, way)) == distance(from) - 1)
            return way;
    return {};
}

void LeeWave::reach(CellPos cell, int distance) {
    distances_[indexOf(cell)] = static_cast<std::uint16_t>(distance);
    queue_[tail_++] = static_cast<std::uint16_t>(cell.row * 256 + cell.column);
}

} // namespace sw::pacman
