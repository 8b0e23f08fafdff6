// A game of Pacman in fixed ticks. docs/pacman.md has the rules.
#pragma once

#include "pacman/lee_wave.h"
#include "pacman/pacman_state.h"
#include "pacman/rounds.h"

namespace sw::pacman {

/// It is a `CellSource` itself: the maze less the pellets eaten. A copy shares the scratch, so play only one of them.
class Pacman {
public:
    /// Five bytes a cell.
    static constexpr std::size_t scratchSize(int width, int height) { return gameScratchSize(width, height); }

    /// `maze` is read only here. `rules` are valid. `scratch` holds `scratchSize` entries and must outlive the game.
    /// Any maze is safe: the first player start counts, and without one the game is lost at once.
    Pacman(const MazeGrid& maze, const MazeRules& rules, std::uint32_t seed, std::span<std::uint16_t> scratch,
           Carried carried = {});

    /// A sixtieth of a second. A direction is held until another is given. Does nothing once the game is over.
    void tick(std::optional<Direction> input = {});

    const PacmanState& state() const { return state_; }
    /// With the speeds and times of this round.
    const MazeRules& rules() const { return rules_; }
    std::span<const Ghost> ghosts() const { return std::span(state_.ghosts).first(state_.ghostCount); }
    /// Whether the four personalities make for their corners, and not for the player.
    bool scattering() const;
    /// How often a ghost has sped up because few pellets are left: 0 to 2. It then no longer scatters.
    int speedUps(int ghost) const;

    int width() const { return width_; }
    int height() const { return height_; }
    /// All around the maze is wall.
    Cell at(int column, int row) const {
        const bool within = column >= 0 && column < width_ && row >= 0 && row < height_;
        return within ? cellIn(squares_[row * width_ + column]) : Cell::Wall;
    }

    /// The cells that a ghost would pass if all else stood still, from its own, as far as `room` holds them. They
    /// end at the player, at home for one that is eaten, or where it would come round again. Play is not affected.
    std::span<CellPos> route(int ghost, std::span<CellPos> room);
    /// The cell that a personality makes for now, which may be a wall or outside the maze.
    CellPos target(int ghost) const;

private:
    /// What is kept for each cell, in a byte.
    struct Square {
        Cell cell = Cell::Empty;
        bool house = false; ///< Only ghosts get here, from a start of theirs, and there is a way out.
        Direction outward = Direction::East;
        Direction homeward = Direction::East;
    };

    static Cell cellIn(std::byte square) { return static_cast<Cell>(square & std::byte{7}); }
    Square square(CellPos cell) const;
    void setSquare(CellPos cell, Square square);
    void findHouses();
    void findWaysHome();
    void findFruitPlace();

    void enter(Phase phase);
    void takePlaces();
    void play();
    void runClocks();
    void movePlayer(int parts);
    void cutCorner();
    void moveGhost(int index, int parts);
    int speedOf(int index) const;
    void collide(const PacmanState& before);
    void eat();

    void addScore(int points);
    /// Scores the points too.
    void addPopUp(CellPos cell, int points);
    void agePopUps();
    void tendFruit();

    /// Where a ghost goes from the middle of its cell, if anywhere.
    std::optional<Direction> choose(int index);
    std::optional<Direction> wayToPlayer(CellPos from);
    bool canRevive(CellPos cell) const;

    int width_;
    int height_;
    MazeRules rules_;
    std::span<std::byte> squares_;
    LeeWave wave_; ///< From the player, and only as far as a ghost has needed it.
    CellPos playerStart_;
    std::array<CellPos, kMaxGhosts> ghostStarts_{};
    int pellets_ = 0;    ///< At the start.
    int fruitTicks_ = 0; ///< How long a fruit stays.
    PacmanState state_;
};

} // namespace sw::pacman
