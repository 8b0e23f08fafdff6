#include "pacman/first_person.h"

#include <algorithm>

namespace sw::pacman {
namespace {

/// In degrees and ticks.
struct Easing {
    float gain;    ///< Of speed.
    float fastest; ///< The top speed.
    float part;    ///< Of what is left of the turn, which limits the speed towards its end.
};
constexpr Easing kFirstPersonEasing{3.5F, 15, 0.32F};
constexpr Easing kChaseEasing{1.2F, 8, 0.17F};

/// How far ahead the place of the next turn is looked for.
constexpr int kFarthestTurn = 40;

Vec2 place(const Actor& actor, int width, int height) {
    const auto units = [](int parts, int cells) {
        return static_cast<float>(std::clamp(parts, 1, cells * kCellParts - 1) * kCellSize) / kCellParts;
    };
    return {units(actor.x(), width), units(height * kCellParts - actor.y(), height)};
}

GhostSprite::Look lookOf(const Ghost& ghost, int frightTicks) {
    constexpr int kBlinkTicks = kTicksPerSecond / 4;
    if (ghost.mode != GhostMode::Frightened)
        return ghost.mode == GhostMode::Eaten ? GhostSprite::Look::Eyes : GhostSprite::Look::Plain;
    const bool pale = frightTicks < kFlashTicks && frightTicks / kBlinkTicks % 2 == 1;
    return pale ? GhostSprite::Look::Flashing : GhostSprite::Look::Frightened;
}

Turn turnTo(Direction facing, Direction way) {
    return static_cast<Turn>((static_cast<unsigned>(way) - static_cast<unsigned>(facing)) % 4);
}

/// The first cell ahead of the player from which `way` is open, unless a wall comes first.
std::optional<CellPos> cellOfTurn(const MazeGrid& grid, const Actor& player, Direction way) {
    CellPos cell = player.cell;
    for (int walked = 0; walked < kFarthestTurn; ++walked) {
        const bool isPassed = walked == 0 && player.offset > 0;
        if (!isPassed && grid.isOpen(cell, way, Mover::Player))
            return cell;
        if (!grid.isOpen(cell, player.facing, Mover::Player))
            break;
        cell = grid.next(cell, player.facing);
    }
    return std::nullopt;
}

float biteOf(const PacmanState& state) {
    constexpr float kWidestBite = 0.3F;
    if (state.phase == Phase::Lost)
        return 1;
    if (state.phase == Phase::Dying)
        return kWidestBite + (1 - kWidestBite) * static_cast<float>(state.phaseTicks) / kDyingTicks;
    if (!state.player.moving)
        return kWidestBite * 0.7F;
    return kWidestBite * (1 - 1.5F * static_cast<float>(__builtin_abs(state.player.offset)) / kCellParts);
}

MazeScene::Player playerOf(const Pacman& game) {
    const PacmanState& state = game.state();
    const Actor& actor = state.player;
    MazeScene::Player player{placeOf(game, actor), heading(angleOf(actor.facing)), biteOf(state)};
    if (state.phase != Phase::Ready && state.phase != Phase::Playing)
        return player;

    const MazeGrid grid(game);
    const bool standsAtWall = actor.offset == 0 && !grid.isOpen(actor.cell, actor.facing, Mover::Player);
    if (standsAtWall)
        for (const Direction way : kDirections)
            player.offers[static_cast<std::size_t>(turnTo(actor.facing, way))] =
                grid.isOpen(actor.cell, way, Mover::Player);
    if (state.wanted && *state.wanted != actor.facing) {
        const std::optional<CellPos> cell = cellOfTurn(grid, actor, *state.wanted);
        if (cell || !standsAtWall)
            player.turn = turnTo(actor.facing, *state.wanted);
        if (cell && *cell != actor.cell && player.turn != Turn::Back)
            player.turnPlace = placeOf(game, {*cell});
    }
    return player;
}

} // namespace

Vec2 placeOf(const Pacman& game, const Actor& actor) {
    return place(actor, game.width(), game.height());
}

void Swing::follow(const PacmanState& state, bool chase) {
    float turn = angleOf(state.player.facing) - angle;
    if (turn > 180)
        turn -= 360;
    else if (turn <= -180)
        turn += 360;
    if (state.phase == Phase::Ready || __builtin_fabsf(turn) < 0.5F) {
        *this = behind(state);
        return;
    }
    const Easing easing = chase ? kChaseEasing : kFirstPersonEasing;
    const float sense = turn < 0 ? -1 : 1;
    speed = sense * std::min({speed * sense + easing.gain, easing.fastest, turn * sense * easing.part});
    angle += speed;
    if (angle < 0)
        angle += 360;
    else if (angle >= 360)
        angle -= 360;
}

std::span<const GhostSprite> ghostSprites(const Pacman& game, GhostSprites& room) {
    std::size_t count = 0;
    for (const Ghost& ghost : game.ghosts()) {
        room[count] = {placeOf(game, ghost), heading(angleOf(ghost.facing)), kGhostColours[count],
                       lookOf(ghost, game.state().frightTicks)};
        ++count;
    }
    return std::span(room).first(count);
}

std::span<const GhostSprite> waitingGhosts(const MazeGrid& maze, GhostSprites& room) {
    std::size_t count = 0;
    maze.forEach([&](CellPos at, Cell cell) {
        if (cell == Cell::Ghost && count < room.size()) {
            room[count] = {place({at}, maze.width(), maze.height()), {0, 1}, kGhostColours[count]};
            ++count;
        }
    });
    return std::span(room).first(count);
}

MazeScene sceneOf(const Pacman& game, bool chase, GhostSprites& room) {
    const PacmanState& state = game.state();
    MazeScene scene{.ghosts = ghostSprites(game, room), .player = playerOf(game), .chase = chase};
    if (state.fruit.shown())
        scene.fruit = {state.fruit.kind, placeOf(game, {state.fruit.cell})};
    if (const PopUp newest = std::ranges::max(state.popUps, {}, &PopUp::ticksLeft); newest.shown())
        scene.popUp = {newest.points, 1 - static_cast<float>(newest.ticksLeft) / kPopUpTicks};
    return scene;
}

} // namespace sw::pacman
