// Where everyone is in a game of Pacman, and how it stands. Integers only, so that every machine agrees.
#pragma once

#include "common/maze_rules.h"
#include "pacman/maze_grid.h"

namespace sw::pacman {

inline constexpr int kTicksPerSecond = 60;
/// The parts of a cell. With this many, a speed in tenths of a cell a second is also parts a tick.
inline constexpr int kCellParts = 10 * kTicksPerSecond;
inline constexpr int kReadyTicks = 2 * kTicksPerSecond;
inline constexpr int kDyingTicks = 3 * kTicksPerSecond / 2;
inline constexpr int kFrightTicks = 7 * kTicksPerSecond;
/// For this last part of their fright, ghosts are drawn flashing.
inline constexpr int kFlashTicks = 2 * kTicksPerSecond;

struct Actor {
    /// Of its centre, in `kCellParts` from the maze's north-west corner: x runs east and y south.
    constexpr int x() const { return ahead(middle(), facing, offset).column; }
    constexpr int y() const { return ahead(middle(), facing, offset).row; }
    constexpr CellPos middle() const {
        return {cell.column * kCellParts + kCellParts / 2, cell.row * kCellParts + kCellParts / 2};
    }

    CellPos cell;   ///< The one that its centre is in.
    int offset = 0; ///< How far it is past the middle of the cell: half of `kCellParts` at most, either way.
    Direction facing = Direction::West;
    bool moving = false; ///< Whether the last tick moved it.

    friend constexpr bool operator==(const Actor&, const Actor&) = default;
};

enum class GhostMode : std::uint8_t {
    Hunting,
    Frightened,
    Eaten ///< A harmless pair of eyes, on its way to the nearest ghost start.
};

struct Ghost : Actor {
    GhostMode mode = GhostMode::Hunting;
    int wait = 0;           ///< Ticks until it sets out.
    bool turnsBack = false; ///< At the middle of the next cell.

    friend constexpr bool operator==(const Ghost&, const Ghost&) = default;
};

enum class Phase : std::uint8_t { Ready, Playing, Dying, Won, Lost };

struct PacmanState {
    bool over() const { return phase == Phase::Won || phase == Phase::Lost; }
    /// The same on every machine for the same maze, rules, seed and input. It covers the pellets eaten.
    std::uint32_t digest() const;

    Phase phase = Phase::Ready;
    int phaseTicks = 0; ///< Since the phase began.
    std::uint32_t ticks = 0;
    int score = 0;
    int lives = 0; ///< With the one being played.
    int pelletsLeft = 0;

    Actor player;
    std::optional<Direction> wanted;
    int ghostCount = 0;
    std::array<Ghost, kMaxGhosts> ghosts{};

    int frightTicks = 0; ///< Left.
    int ghostsEaten = 0; ///< Since the last power pellet.
    int huntTicks = 0;   ///< Of this life, less those of fright. Tells scatter from chase.
    int stride = 0;      ///< In lockstep, the parts gone of two steps.
    std::uint32_t random = 0;
    std::uint32_t eatenHash = 0;

    friend constexpr bool operator==(const PacmanState&, const PacmanState&) = default;
};

} // namespace sw::pacman
