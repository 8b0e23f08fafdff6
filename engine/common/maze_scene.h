// All that a 3-D frame of a maze shows besides its cells, as the game hands it to the renderer.
#pragma once

#include "common/fruit.h"
#include "common/ghost_sprite.h"

#include <optional>
#include <span>

namespace sw {

/// As the player sees it. Each is a quarter turn to the left of the one before.
enum class Turn : std::uint8_t { Ahead, Left, Back, Right };

struct MazeScene {
    struct Player {
        Vec2 position;
        Vec2 facing;                   ///< A unit vector along an axis.
        float mouth = 0;               ///< From 0, which is shut, to 1, where nothing is left.
        std::optional<Turn> turn;      ///< The one that is asked for and not yet taken.
        std::optional<Vec2> turnPlace; ///< The middle of the cell where it will be.
        std::array<bool, 4> offers{};  ///< By `Turn`: the ways on, for a player who stands at a wall.
    };
    struct Bonus {
        Fruit kind = Fruit::Cherries;
        Vec2 position;
    };
    struct PopUp {
        int points = 0;
        float age = 0; ///< From 0 to 1.
    };

    std::span<const GhostSprite> ghosts;
    std::optional<Player> player; ///< Only in a game.
    std::optional<Bonus> fruit;
    std::optional<PopUp> popUp;
    bool chase = false; ///< For the chase camera: the walls are low, and the player is drawn.
};

} // namespace sw
