// What changes from one round of Pacman to the next, and the arcade's figures scaled to any maze.
#pragma once

#include "common/fruit.h"
#include "common/maze_rules.h"

namespace sw::pacman {

/// What a game takes over from those before it. The lives come with its rules.
struct Carried {
    int round = 1;
    int score = 0;
};

/// The speeds and times of a round, from 1. They are those of `rules` in round 1, and without rising difficulty.
MazeRules rulesOfRound(MazeRules rules, int round);

Fruit fruitOfRound(int round);
int pointsFor(Fruit fruit);

inline constexpr int kFruitsInRound = 2;
/// How many of a maze's `pellets` are eaten when a fruit appears. `fruit` counts from 0.
int pelletsBeforeFruit(int pellets, int fruit);

/// How many of a maze's `pellets` are left when the chaser first speeds up. It does so again at half of that.
int pelletsLeftAtSpeedUp(int pellets, const MazeRules& rules, int round);

} // namespace sw::pacman
