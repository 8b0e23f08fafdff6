#include "level/maze.h"
#include "pacman/first_person.h"
#include "support/catch.h"

using namespace sw;
using namespace sw::pacman;

TEST_CASE("the camera swings to the player's way by the shorter side, smoothly, and comes to rest") {
    for (const Direction from : kDirections) {
        for (const Direction to : kDirections) {
            const PacmanState state{.phase = Phase::Playing, .player = {.facing = to}};
            float angle = angleOf(from);
            float swept = 0;
            for (int tick = 0; tick < kTicksPerSecond / 2; ++tick) {
                const float before = std::exchange(angle, followPlayer(angle, state));
                const float turn = std::abs(std::remainder(angle - before, 360.0F));
                REQUIRE(turn <= 15.01F);
                swept += turn;
            }
            CHECK(angle == angleOf(to));
            CHECK(swept == Approx(std::abs(std::remainder(angleOf(to) - angleOf(from), 360.0F))));
        }
    }
}

TEST_CASE("in a tunnel the camera stays inside the maze, and frightened ghosts flash before they recover") {
    const Maze maze = Maze::walled(5, 5)
                          .with(std::array{CellPos{0, 1}, CellPos{4, 1}}, Cell::PowerPellet)
                          .with(std::array{CellPos{1, 2}, CellPos{2, 2}, CellPos{3, 2}}, Cell::Wall)
                          .with(std::array{CellPos{1, 1}}, Cell::Player)
                          .with(std::array{CellPos{1, 3}}, Cell::Ghost)
                          .with(std::array{CellPos{3, 3}}, Cell::Pellet);
    std::vector<std::uint16_t> scratch(Pacman::scratchSize(5, 5));
    Pacman game(maze, MazeRules::wave(), 1, scratch);
    std::vector<GhostSprite::Look> looks;
    for (int tick = 0; tick < kReadyTicks + MazeRules{}.frightSeconds * kTicksPerSecond + kTicksPerSecond; ++tick) {
        game.tick();
        const Vec2 place = placeOf(game, game.state().player);
        REQUIRE((place.x > 0 && place.x < 5 * kCellSize && place.y == 3.5F * kCellSize));
        GhostSprites room;
        if (const GhostSprite::Look look = ghostSprites(game, room)[0].look; looks.empty() || looks.back() != look)
            looks.push_back(look);
    }
    using enum GhostSprite::Look;
    CHECK(looks == std::vector{Plain, Frightened, Flashing, Frightened, Flashing, Frightened, Flashing, Frightened,
                               Flashing, Frightened, Plain});
}
