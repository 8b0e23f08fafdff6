// A pack's maze, as a grid of cells.
#pragma once

#include "common/cell.h"
#include "common/maze_rules.h"
#include "pack/arcade_record.h"
#include "pack/level_view.h"

namespace sw::pack {

/// `level` is a maze of a `Pack`. One that stores no rules has the default ones.
inline MazeRules rulesOf(LevelView level) {
    if (level.section<Rules>().size() == 0)
        return {};
    const Rules stored = level.section<Rules>()[0];
    const Section<Ghost> ghosts = level.section<Ghost>();
    MazeRules rules{stored.lives, stored.playerSpeed, stored.lockstep != 0, static_cast<std::uint8_t>(ghosts.size())};
    for (std::uint32_t index = 0; index < ghosts.size(); ++index)
        rules.ghosts[index] = {static_cast<Behaviour>(ghosts[index].behaviour), ghosts[index].speed};
    const Section<ArcadeRecord> arcade = level.section<ArcadeRecord>();
    return arcade.size() == 0 ? rules : arcade[0].addedTo(rules);
}

class PackMaze {
public:
    /// `level` is a maze of a `Pack`.
    explicit PackMaze(LevelView level) : size_(level.section<MazeSize>()[0]), cells_(level.section<MazeCell>()) {}

    int width() const { return size_.width; }
    int height() const { return size_.height; }
    /// Row 0 is the northernmost. All around the maze is wall.
    Cell at(int column, int row) const {
        if (column < 0 || column >= width() || row < 0 || row >= height())
            return Cell::Wall;
        return static_cast<Cell>(cells_[row * width() + column].kind);
    }

private:
    MazeSize size_;
    Section<MazeCell> cells_;
};

} // namespace sw::pack
