// What the game keeps for each cell, and what it works out once, before play.
#include "pacman/pacman.h"

namespace sw::pacman {

Pacman::Pacman(const MazeGrid& maze, const MazeRules& rules, std::uint32_t seed, std::span<std::uint16_t> scratch,
               Carried carried)
    : width_(maze.width()), height_(maze.height()), rules_(rulesOfRound(rules, carried.round)),
      squares_(std::as_writable_bytes(scratch.subspan(LeeWave::scratchSize(width_, height_)))),
      wave_(width_, height_, scratch) {
    state_.round = carried.round;
    state_.carriedScore = carried.score;
    state_.fruit.kind = fruitOfRound(carried.round);
    bool hasStart = false;
    int ghostStarts = 0;
    maze.forEach([&](CellPos place, Cell cell) {
        setSquare(place, {cell});
        state_.pelletsLeft += isPellet(cell) ? 1 : 0;
        if (cell == Cell::Player && !hasStart) {
            playerStart_ = place;
            hasStart = true;
        }
        if (cell == Cell::Ghost && ghostStarts < kMaxGhosts)
            ghostStarts_[ghostStarts++] = place;
    });
    if (!hasStart) {
        enter(Phase::Lost);
        return;
    }
    state_.ghostCount = ghostStarts == 0 ? 0 : rules.ghostCount;
    for (int index = ghostStarts; index < state_.ghostCount; ++index)
        ghostStarts_[index] = ghostStarts_[index - ghostStarts];
    pellets_ = state_.pelletsLeft;
    state_.lives = rules.lives;
    state_.random = seed;
    findHouses();
    findWaysHome();
    if (rules.fruit)
        findFruitPlace();
    wave_.clear();
    takePlaces();
}

Pacman::Square Pacman::square(CellPos cell) const {
    const auto bits = std::to_integer<unsigned>(squares_[cell.row * width_ + cell.column]);
    return {static_cast<Cell>(bits & 7U), (bits & 8U) != 0, static_cast<Direction>(bits >> 4U & 3U),
            static_cast<Direction>(bits >> 6U)};
}

void Pacman::setSquare(CellPos cell, Square square) {
    static_assert(kCellKinds <= 8);
    squares_[cell.row * width_ + cell.column] = static_cast<std::byte>(
        static_cast<unsigned>(square.cell) | (square.house ? 8U : 0U) | static_cast<unsigned>(square.outward) << 4U |
        static_cast<unsigned>(square.homeward) << 6U);
}

void Pacman::findHouses() {
    const MazeGrid grid(*this);
    // Each of three waves rules out some cells: the player's, those with no way out, and those of no ghost start.
    const auto mark = [&](auto change) {
        grid.forEach([&](CellPos place, Cell /*cell*/) {
            Square kept = square(place);
            change(place, kept);
            setSquare(place, kept);
        });
    };
    wave_.flood(grid, playerStart_, Mover::Player);
    mark([&](CellPos place, Square& kept) { kept.house = !wave_.reached(place); });

    wave_.flood(grid, playerStart_, Mover::Ghost);
    mark([&](CellPos place, Square& kept) {
        kept.house = kept.house && wave_.reached(place);
        if (kept.house)
            kept.outward = wave_.wayBack(grid, place).value_or(Direction::East);
    });

    wave_.clear();
    grid.forEach([&](CellPos place, Cell cell) {
        if (cell == Cell::Ghost && square(place).house)
            wave_.addSource(place);
    });
    wave_.spreadWhere([&](int index) { return square({index % width_, index / width_}).house; }, {});
    mark([&](CellPos place, Square& kept) { kept.house = wave_.reached(place); });
}

void Pacman::findWaysHome() {
    const MazeGrid grid(*this);
    wave_.clear();
    grid.forEach([&](CellPos place, Cell cell) {
        if (cell == Cell::Ghost)
            wave_.addSource(place);
    });
    wave_.spread(grid, Mover::Ghost);
    grid.forEach([&](CellPos place, Cell /*cell*/) {
        if (!wave_.reached(place))
            return;
        Square kept = square(place);
        kept.homeward = wave_.wayBack(grid, place).value_or(Direction::East);
        setSquare(place, kept);
    });
}

} // namespace sw::pacman
