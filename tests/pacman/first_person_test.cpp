#include "level/maze.h"
#include "pacman/first_person.h"
#include "support/catch.h"

using namespace sw;
using namespace sw::pacman;

TEST_CASE("the camera swings to the player's way by the shorter side, eases in and out, and comes to rest") {
    const bool chase = GENERATE(false, true);
    for (const Direction from : kDirections) {
        for (const Direction to : kDirections) {
            const PacmanState state{.phase = Phase::Playing, .player = {.facing = to}};
            Swing swing{angleOf(from)};
            float swept = 0;
            float lastTurn = 0;
            for (int tick = 0; tick < kTicksPerSecond; ++tick) {
                const float before = swing.angle;
                swing.follow(state, chase);
                const float turn = std::abs(std::remainder(swing.angle - before, 360.0F));
                REQUIRE(turn <= 15.01F);
                REQUIRE(std::abs(turn - lastTurn) < 5);
                lastTurn = turn;
                swept += turn;
            }
            CHECK(swing.angle == angleOf(to));
            CHECK(swept == Approx(std::abs(std::remainder(angleOf(to) - angleOf(from), 360.0F))));
        }
    }
}

TEST_CASE("the scene shows the turn that is asked for and its cell, and at a wall the ways that are open") {
    const Maze maze = Maze::walled(8, 5)
                          .with(std::array{CellPos{3, 2}, CellPos{4, 2}, CellPos{5, 2}, CellPos{6, 2}}, Cell::Wall)
                          .with(std::array{CellPos{6, 3}}, Cell::Player)
                          .with(std::array{CellPos{6, 1}}, Cell::Pellet);
    std::vector<std::uint16_t> scratch(Pacman::scratchSize(8, 5));
    Pacman game(maze, MazeRules::wave(), 1, scratch);
    const auto player = [&] {
        GhostSprites room;
        return sceneOf(game, false, room).player.value();
    };
    CHECK_FALSE(player().turn);
    game.tick(Direction::North);
    CHECK(player().turn == Turn::Right);
    CHECK(player().turnPlace == Vec2{2.5F * kCellSize, 1.5F * kCellSize});
    CHECK(player().offers == std::array<bool, 4>{});

    for (int tick = 0; tick < kReadyTicks + 2 * kTicksPerSecond; ++tick)
        game.tick();
    REQUIRE(game.state().player.cell == CellPos{2, 1});
    CHECK_FALSE(player().turn);
    CHECK(player().offers == std::array{false, true, true, true});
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
