// Where everyone is in a game of Pacman, and how it stands. Integers only, so that every machine agrees.
#pragma once

#include "common/fruit.h"
#include "common/maze_rules.h"
#include "pacman/maze_grid.h"

namespace sw::pacman {

inline constexpr int kTicksPerSecond = 60;
/// The parts of a cell. With this many, a speed in tenths of a cell a second is also parts a tick.
inline constexpr int kCellParts = 10 * kTicksPerSecond;
inline constexpr int kReadyTicks = 2 * kTicksPerSecond;
inline constexpr int kDyingTicks = 3 * kTicksPerSecond / 2;
/// Between ghosts that set out one after another.
inline constexpr int kReleaseTicks = 2 * kTicksPerSecond;
inline constexpr int kPopUpTicks = 3 * kTicksPerSecond / 2;
inline constexpr int kExtraLifeTicks = 2 * kTicksPerSecond;
/// For this last part of their fright, ghosts are drawn flashing.
inline constexpr int kFlashTicks = 2 * kTicksPerSecond;

struct Actor {
    /// Of its centre, in `kCellParts` from the maze's north-west corner: x runs east and y south.
    constexpr int x() const { return centre().column; }
    constexpr int y() const { return centre().row; }
    constexpr CellPos centre() const { return ahead(ahead(middle(), facing, offset), leftOf(facing), aside); }
    constexpr CellPos middle() const {
        return {cell.column * kCellParts + kCellParts / 2, cell.row * kCellParts + kCellParts / 2};
    }

    CellPos cell;   ///< The one that its centre is in.
    int offset = 0; ///< How far it is past the middle of the cell: half of `kCellParts` at most, either way.
    Direction facing = Direction::West;
    bool moving = false; ///< Whether the last tick moved it.
    int aside = 0;       ///< How far it is to the left of its lane. Only a player who is cutting a corner is.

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

/// The round's fruit, which comes and goes at one place.
struct Bonus {
    bool shown() const { return ticksLeft > 0; }

    Fruit kind = Fruit::Cherries;
    CellPos cell;
    int ticksLeft = 0;
    int appeared = 0; ///< How often, in this round.
    int eaten = 0;

    friend constexpr bool operator==(const Bonus&, const Bonus&) = default;
};

/// The points for a ghost or a fruit, where it was eaten.
struct PopUp {
    bool shown() const { return ticksLeft > 0; }

    CellPos cell;
    int points = 0;
    int ticksLeft = 0; ///< From `kPopUpTicks`.

    friend constexpr bool operator==(const PopUp&, const PopUp&) = default;
};

struct PacmanState {
    bool over() const { return phase == Phase::Won || phase == Phase::Lost; }
    /// The same on every machine for the same maze, rules, seed and input. It covers the pellets eaten, and not
    /// what is only shown, such as pop-ups.
    std::uint32_t digest() const;
    int totalScore() const { return carriedScore + score; }

    Phase phase = Phase::Ready;
    int phaseTicks = 0; ///< Since the phase began.
    std::uint32_t ticks = 0;
    int round = 1;
    int carriedScore = 0; ///< Of the rounds before.
    int score = 0;        ///< Of this round.
    int lives = 0;        ///< With the one being played.
    int pelletsLeft = 0;

    Actor player;
    std::optional<Direction> wanted;
    int ghostCount = 0;
    std::array<Ghost, kMaxGhosts> ghosts{};

    Bonus fruit;
    std::array<PopUp, 4> popUps{};
    int extraLifeTicks = 0; ///< Left for announcing the extra life.

    int frightTicks = 0; ///< Left.
    int ghostsEaten = 0; ///< Since the last power pellet.
    int huntTicks = 0;   ///< Of this life, less those of fright. Tells scatter from chase.
    int stride = 0;      ///< In lockstep, the parts gone of two steps.
    std::uint32_t random = 0;
    std::uint32_t eatenHash = 0;

    friend constexpr bool operator==(const PacmanState&, const PacmanState&) = default;
};

} // namespace sw::pacman
