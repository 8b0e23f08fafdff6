#include "world/blocks.h"

#include <utility>

namespace sw::world {
namespace {

/// Keeps walls on the usual grids off the blocks' edges.
constexpr int kGridMargin = 8;

int nearestUnit(Fixed length) {
    return static_cast<int>((std::int64_t{length} + kOne / 2) >> kFixedBits);
}

} // namespace

Grid Grid::over(scene::Bounds bounds) {
    const int west = std::max(bounds.left - kGridMargin, INT16_MIN);
    const int south = std::max(bounds.bottom - kGridMargin, INT16_MIN);
    return {west, south, (bounds.right - west) / kBlockSize + 1, (bounds.top - south) / kBlockSize + 1};
}

Block Grid::blockAt(Vector place) const {
    // Doom's own sum overflows in a map that is more than 32,767 units across. Ports put that right, as this does.
    return {(wholeUnits(place.x) - left) >> kBlockBits, (wholeUnits(place.y) - bottom) >> kBlockBits};
}

BlockRange Grid::blocksUnder(const Box& box) const {
    const Block first = blockAt({box.left, box.bottom});
    const Block last = blockAt({box.right, box.top});
    return {static_cast<std::int16_t>(std::max(first.column, 0)),
            static_cast<std::int16_t>(std::min(last.column, columns - 1)),
            static_cast<std::int16_t>(std::max(first.row, 0)), static_cast<std::int16_t>(std::min(last.row, rows - 1))};
}

int Grid::columnOfEnd(Fixed x) const {
    return (nearestUnit(x) - left) >> kBlockBits;
}

BlockRange Grid::blocksOf(Vector from, Vector to, int column) const {
    if (to.x < from.x)
        std::swap(from, to);
    const int x = nearestUnit(from.x) - left;
    const int y = nearestUnit(from.y) - bottom;
    const int run = nearestUnit(to.x) - left - x;
    const int rise = nearestUnit(to.y) - bottom - y;
    const auto rowAt = [&](int edge, bool leaving) {
        const int along = std::clamp(edge - x, 0, run);
        if (run == 0 ? !leaving : along == 0)
            return y >> kBlockBits;
        if (along == run)
            return (y + rise) >> kBlockBits;
        return static_cast<int>((std::int64_t{y} * run + std::int64_t{rise} * along) / run) >> kBlockBits;
    };
    const int entering = rowAt(column * kBlockSize, false);
    const int leaving = rowAt((column + 1) * kBlockSize, true);
    return {static_cast<std::int16_t>(column), static_cast<std::int16_t>(column),
            static_cast<std::int16_t>(std::min(entering, leaving)),
            static_cast<std::int16_t>(std::max(entering, leaving))};
}

} // namespace sw::world
