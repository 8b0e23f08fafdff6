#include "pacman/first_person.h"

#include <algorithm>

namespace sw::pacman {
namespace {

/// Under half a cell, so that the eye of a player in the middle of one is not in the wall behind.
constexpr float kEyeSetback = 0.44F * kCellSize;
/// In a tick the camera turns by this part of what is left, and by at most so many degrees.
constexpr float kSwingPart = 0.3F;
constexpr float kFastestSwing = 15;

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

} // namespace

Vec2 placeOf(const Pacman& game, const Actor& actor) {
    return place(actor, game.width(), game.height());
}

Vec2 eyeOf(const Pacman& game, float angle) {
    const Vec2 eye = placeOf(game, game.state().player) - heading(angle) * kEyeSetback;
    const auto within = [](float units, int cells) {
        return std::clamp(units, 0.25F, static_cast<float>(cells * kCellSize) - 0.25F);
    };
    return {within(eye.x, game.width()), within(eye.y, game.height())};
}

float followPlayer(float angle, const PacmanState& state) {
    const float target = angleOf(state.player.facing);
    float turn = target - angle;
    if (turn > 180)
        turn -= 360;
    else if (turn <= -180)
        turn += 360;
    if (state.phase == Phase::Ready || __builtin_fabsf(turn) < 0.5F)
        return target;
    angle += std::clamp(turn * kSwingPart, -kFastestSwing, kFastestSwing);
    return angle < 0 ? angle + 360 : angle >= 360 ? angle - 360 : angle;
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

} // namespace sw::pacman
