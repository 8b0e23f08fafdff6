// A game of Pacman from inside: where everyone is on the map, where the camera looks, and what the keys mean there.
#pragma once

#include "common/maze_scene.h"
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

/// The camera's angle, which swings round to face as the player does. It gathers speed, and slows before it arrives.
struct Swing {
    /// At rest, facing as the player does.
    static Swing behind(const PacmanState& state) { return {angleOf(state.player.facing)}; }

    /// A tick later. The `chase` camera is far out, and so takes longer. Each life starts facing ahead.
    void follow(const PacmanState& state, bool chase);

    float angle = 0;
    float speed = 0; ///< Degrees a tick, anticlockwise.
};

using GhostSprites = std::array<GhostSprite, kMaxGhosts>;

/// Both return the part of `room` that they fill.
std::span<const GhostSprite> ghostSprites(const Pacman& game, GhostSprites& room);
/// For a maze that is not being played: a ghost on each of the first starts. It reads every cell.
std::span<const GhostSprite> waitingGhosts(const MazeGrid& maze, GhostSprites& room);

/// Its ghosts are in `room`.
MazeScene sceneOf(const Pacman& game, bool chase, GhostSprites& room);

} // namespace sw::pacman
