// The blockmap's grid, through which Doom finds the lines and things near a place. Play follows the one that a WAD
// is exported with, because the order in which lines are met decides some moves.
#pragma once

#include "common/scene.h"
#include "world/sides.h"

#include <algorithm>

namespace sw::world {

inline constexpr int kBlockBits = 7;
inline constexpr int kBlockSize = 1 << kBlockBits;

struct Block {
    int column = 0;
    int row = 0;

    friend constexpr bool operator==(Block, Block) = default;
};

/// With both of its ends.
struct BlockRange {
    std::int16_t firstColumn = 0;
    std::int16_t lastColumn = -1;
    std::int16_t firstRow = 0;
    std::int16_t lastRow = -1;

    constexpr bool contains(Block block) const {
        return block.column >= firstColumn && block.column <= lastColumn && block.row >= firstRow &&
               block.row <= lastRow;
    }
};

/// In whole units.
struct Grid {
    int left = 0;
    int bottom = 0;
    int columns = 1;
    int rows = 1;

    /// Over lines with these bounds.
    static Grid over(scene::Bounds bounds);

    Vector origin() const { return {units(left), units(bottom)}; }
    bool contains(Block block) const {
        return block.column >= 0 && block.column < columns && block.row >= 0 && block.row < rows;
    }
    /// The place may be off the grid.
    Block blockAt(Vector place) const;
    /// Those of the grid that the box touches.
    BlockRange blocksUnder(const Box& box) const;
    /// The blocks that a line passes in one of the columns that it spans. Its ends are rounded to whole units.
    BlockRange blocksOf(Vector from, Vector to, int column) const;

    void forEachBlockOf(Vector from, Vector to, auto visit) const {
        const int lastColumn = columnOfEnd(std::max(from.x, to.x));
        for (int column = columnOfEnd(std::min(from.x, to.x)); column <= lastColumn; ++column) {
            const BlockRange passed = blocksOf(from, to, column);
            for (int row = passed.firstRow; row <= passed.lastRow; ++row)
                visit(Block{column, row});
        }
    }
    bool lists(Block block, Vector from, Vector to) const {
        return block.column >= columnOfEnd(std::min(from.x, to.x)) &&
               block.column <= columnOfEnd(std::max(from.x, to.x)) && blocksOf(from, to, block.column).contains(block);
    }

private:
    int columnOfEnd(Fixed x) const;
};

/// Column by column, until `visit` returns false. Returns whether it never did.
bool forEachBlock(BlockRange range, auto visit) {
    for (int column = range.firstColumn; column <= range.lastColumn; ++column)
        for (int row = range.firstRow; row <= range.lastRow; ++row)
            if (!visit(Block{column, row}))
                return false;
    return true;
}

} // namespace sw::world
