// A game of Pacman from inside: where everyone is on the map, where the camera looks, and what the keys mean there.
#pragma once

#include "common/ghost_sprite.h"
#include "pacman/pacman.h"

namespace sw::pacman {

constexpr float angleOf(Direction way) {
    return 90 * static_cast<float>(way);
}

/// The way meant by an arrow when the view is `facing`: north is ahead, and west is to the left.
constexpr Direction relativeTo(Direction facing, Direction arrow) {
    return static_cast<Direction>((static_cast<unsigned>(facing) + static_cast<unsigned>(arrow) + 3) % 4);
}

/// In map units, and never quite on the maze's border.
Vec2 placeOf(const Pacman& game, const Actor& actor);

/// Behind the player, so that a wall straight ahead leaves the ways to either side in view.
Vec2 eyeOf(const Pacman& game, float angle);

/// The camera's angle a tick later: it swings round to face as the player does. Each life starts facing ahead.
float followPlayer(float angle, const PacmanState& state);

using GhostSprites = std::array<GhostSprite, kMaxGhosts>;

/// Both return the part of `room` that they fill.
std::span<const GhostSprite> ghostSprites(const Pacman& game, GhostSprites& room);
/// For a maze that is not being played: a ghost on each of the first starts. It reads every cell.
std::span<const GhostSprite> waitingGhosts(const MazeGrid& maze, GhostSprites& room);

} // namespace sw::pacman
