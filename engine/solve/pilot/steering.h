// The commands that make the player move or look as wanted, within what a keyboard and a version 1.9 demo allow.
#pragma once

#include "solve/model/play.h"

namespace sw::solve {

/// In units for each tic: of a plain run, and of one that strafes too.
inline constexpr float kRunSpeed = 16.6F;
inline constexpr float kStrafeSpeed = 21.3F;

/// Comes as near to the velocity as one tic allows, and turns that way. Above a plain run's speed, it strafes too.
world::Command steerAt(const world::Body& body, Vec2 velocity);
/// Heads for the place, no faster than `speed`, and so as to stop there.
world::Command steerTo(const world::Body& body, Vec2 place, float speed = kRunSpeed);
/// Turns to the place at once, and does not push off.
world::Command lookAt(const world::Body& body, Vec2 place);

float speedOf(const world::Body& body);
bool isOnGround(const world::Body& body);

} // namespace sw::solve
