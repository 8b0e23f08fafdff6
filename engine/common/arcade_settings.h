// The part of a maze's rules that its formats store only where it is used: the times, and the arcade's extras.
#pragma once

#include "common/maze_rules.h"

namespace sw {

/// Whether any of them differs from the Arcade preset's.
constexpr bool hasArcadeSettings(const MazeRules& rules) {
    return rules != MazeRules{rules.lives, rules.playerSpeed, rules.lockstep, rules.ghostCount, rules.ghosts};
}

} // namespace sw
