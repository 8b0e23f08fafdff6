#include "console/maze_game.h"

#include "console/maze_inside.h"
#include "console/maze_picture.h"

namespace sw::console {
namespace {

/// In pixels. A maze whose cells would be smaller than the least scrolls instead.
constexpr int kLeastTile = 8;
constexpr int kGreatestTile = 20;
constexpr int kScrollingTile = 14;

std::optional<pacman::Direction> arrowOf(Stick stick) {
    using enum pacman::Direction;
    if (stick == Stick{})
        return std::nullopt;
    if (__builtin_fabsf(stick.x) > __builtin_fabsf(stick.y))
        return stick.x > 0 ? East : West;
    return stick.y > 0 ? North : South;
}

pacman::Playability assessIn(std::span<std::uint16_t> scratch, const pack::SavedMaze& maze) {
    pacman::LeeWave wave(maze.width(), maze.height(),
                         scratch.first(pacman::LeeWave::scratchSize(maze.width(), maze.height())));
    return pacman::assess(maze, wave);
}

MazeRules withLives(MazeRules rules, int lives) {
    rules.lives = static_cast<std::uint8_t>(lives);
    return rules;
}

int mouthOf(const pacman::PacmanState& state) {
    if (state.phase == pacman::Phase::Dying)
        return std::min(4 + state.phaseTicks / 5, 15);
    return state.player.moving ? __builtin_abs(static_cast<int>(state.ticks % 16) - 8) * 5 / 8 : 3;
}

} // namespace

MazeGame::MazeGame(const pack::SavedMaze& maze, int lives, pacman::Carried carried, MazeView view,
                   std::uint32_t seed) noexcept
    : playability_(assessIn(scratch_, maze)),
      pacman_(maze, withLives(maze.rules, lives), seed,
              std::span(scratch_).first(pacman::Pacman::scratchSize(maze.width(), maze.height())), carried),
      view_(view), swing_(pacman::Swing::behind(state())) {}

void MazeGame::advance(Stick stick, int milliseconds, pacman::Bot* bot) {
    // From inside, an arrow means one turn however long it is held, or the player would go round in circles.
    const std::optional<pacman::Direction> arrow = arrowOf(stick);
    if (arrow && view_ == MazeView::Above)
        asked_ = arrow;
    else if (arrow && arrow != held_)
        asked_ = pacman::relativeTo(state().player.facing, *arrow);
    held_ = arrow;

    for (owed_ += milliseconds * pacman::kTicksPerSecond; owed_ >= 1000; owed_ -= 1000) {
        pacman_.tick(bot ? bot->steer(pacman::sightOf(pacman_)) : asked_);
        asked_.reset();
        swing_.follow(state(), view_ == MazeView::Chase);
    }
}

void MazeGame::draw(Frame& frame) const {
    if (view_ == MazeView::Above)
        drawFromAbove(frame);
    else
        drawFromInside(frame, pacman_, swing_.angle, view_ == MazeView::Chase);
}

void MazeGame::drawFromAbove(Frame& frame) const {
    const int fitting = std::min(kPlayArea.width / pacman_.width(), kPlayArea.height / pacman_.height());
    const int tile = fitting < kLeastTile ? kScrollingTile : std::min(fitting, kGreatestTile);
    const auto pixelOf = [&](const pacman::Actor& actor) {
        return Pixel{actor.x() * tile / pacman::kCellParts, actor.y() * tile / pacman::kCellParts};
    };
    const MazeLayout layout = MazeLayout::around(pacman_, kPlayArea, tile, pixelOf(state().player));
    const auto squareOf = [&](const pacman::Actor& actor) {
        const Pixel at = pixelOf(actor);
        return Rect{layout.corner.x + at.x - tile / 2, layout.corner.y + at.y - tile / 2, tile, tile}.inset(-tile / 8);
    };
    Canvas(frame).fill(kPlayArea, kBlack);
    drawMaze(frame, pacman_, layout, false);

    const Canvas canvas(frame, layout.shown);
    if (state().fruit.shown())
        drawFruit(canvas, squareOf({state().fruit.cell}).inset(-1), state().fruit.kind);
    drawPlayer(canvas, squareOf(state().player), state().player.facing, mouthOf(state()));
    pacman::GhostSprites room;
    const std::span<const GhostSprite> ghosts = pacman::ghostSprites(pacman_, room);
    for (std::size_t index = 0; index < ghosts.size() && state().phase != pacman::Phase::Dying; ++index)
        drawGhost(canvas, squareOf(state().ghosts[index]), ghosts[index], state().ticks / 8 % 2 == 1);
    drawPopUps(canvas, layout, state().popUps);
}

} // namespace sw::console
