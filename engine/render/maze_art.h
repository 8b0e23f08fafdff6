// What a maze's pellets, ghosts, doors, fruit and player look like in 3-D. They are worked out, so no picture is
// stored.
#pragma once

#include "common/fruit.h"
#include "common/ghost_sprite.h"
#include "render/sprites.h"

namespace sw::render {

/// No sprite is wider than a cell, so a ray that meets a pellet has passed through the pellet's cell.
inline constexpr float kPelletRadius = 3.5F;
inline constexpr float kPowerPelletRadius = 10;
inline constexpr float kGhostRadius = 22;
inline constexpr float kGhostHeight = 50;
inline constexpr float kPlayerRadius = 21;
inline constexpr float kFruitRadius = kFruitSide / 2.0F;
inline constexpr Rgb kPlayerColour = Rgb::of(0xFFD83A);

/// `across` is within the sprite's radius, or for a door within half a cell.
SpriteColumn pelletColumn(float radius, float across);
SpriteColumn doorColumn(float across);
/// `glance` is how far the ghost faces the screen's right, from -1 to 1.
SpriteColumn ghostColumn(const GhostSprite& ghost, float glance, float across);
SpriteColumn fruitColumn(Fruit fruit, float across);
/// The mouth opens upwards, which is ahead for the chase camera. It runs from 0, which is shut, to 1.
SpriteColumn playerColumn(float mouth, float across);

} // namespace sw::render
