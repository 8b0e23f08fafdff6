// What there is to hear in a game of Pacman.
#pragma once

#include "pacman/pacman_state.h"

#include <vector>

namespace sw::ui {

enum class Cue { Start, PelletDown, PelletUp, PowerPellet, GhostEaten, Fruit, ExtraLife, Caught, Won, Fright };
inline constexpr int kCues = static_cast<int>(Cue::Fright) + 1;

/// What happened between two states of one game. `Cue::Fright` is none of them: it lasts as long as the fright.
std::vector<Cue> cuesBetween(const pacman::PacmanState& before, const pacman::PacmanState& after);

} // namespace sw::ui
